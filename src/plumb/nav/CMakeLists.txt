plumb_module(nav USES world LIBRARIES Recast::Recast Recast::Detour TBB::tbb)
