plumb_module(world USES gamedata)
