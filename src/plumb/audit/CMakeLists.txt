plumb_module(audit WARM USES travel LIBRARIES TBB::tbb)
