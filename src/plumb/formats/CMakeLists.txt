plumb_module(formats USES base coords)
