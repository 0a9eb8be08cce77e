plumb_test(base)
