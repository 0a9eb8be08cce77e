plumb_module(gamedata USES formats LIBRARIES StormLib::storm ZLIB::ZLIB)
