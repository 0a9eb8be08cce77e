find_package(embree 3 REQUIRED)
find_package(TBB REQUIRED)
plumb_bench(world plumb::world plumb::worlddb embree TBB::tbb)
