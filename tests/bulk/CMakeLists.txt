find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
plumb_test(bulk plumb::world hwy::hwy TBB::tbb)
