plumb_test(hex plumb::hex)
