plumb_module(server USES travel net console notation)
