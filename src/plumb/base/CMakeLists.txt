plumb_module(base)
