plumb_test(page plumb::report)
