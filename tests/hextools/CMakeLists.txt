plumb_test(hextools plumb::hextools)
