plumb_test(bulk plumb::world hwy::hwy TBB::tbb)
