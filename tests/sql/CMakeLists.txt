plumb_test(sql plumb::worlddb ZLIB::ZLIB)
