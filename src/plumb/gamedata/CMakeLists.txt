find_package(StormLib REQUIRED)
plumb_module(gamedata USES formats LIBRARIES StormLib::storm)
