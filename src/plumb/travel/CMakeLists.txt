plumb_module(travel WARM USES nav world worlddb notation LIBRARIES TBB::tbb)
