plumb_bench(world plumb::world plumb::worlddb embree TBB::tbb)
