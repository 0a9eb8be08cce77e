plumb_module(coords)
