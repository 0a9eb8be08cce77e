plumb_module(formats USES base placement)
