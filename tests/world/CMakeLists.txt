plumb_test(world plumb::world)
