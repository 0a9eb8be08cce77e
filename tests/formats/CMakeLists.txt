plumb_test(formats plumb::formats)
