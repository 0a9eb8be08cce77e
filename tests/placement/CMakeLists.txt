plumb_test(placement plumb::placement)
