plumb_module(client USES net console)
