plumb_module(placement USES coords)
