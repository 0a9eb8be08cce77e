plumb_test(world plumb::world plumb::worlddb plumb::demo)
