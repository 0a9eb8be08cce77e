plumb_module(hex)
