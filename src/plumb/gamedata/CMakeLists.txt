find_package(StormLib REQUIRED)
find_package(ZLIB REQUIRED)
plumb_module(gamedata USES formats LIBRARIES StormLib::storm ZLIB::ZLIB)
