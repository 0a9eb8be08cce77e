plumb_module(console USES base)
