find_package(ZLIB REQUIRED)
plumb_test(sql plumb::worlddb ZLIB::ZLIB)
