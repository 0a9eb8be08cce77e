plumb_test(tools)
