plumb_test(travel plumb::travel)
