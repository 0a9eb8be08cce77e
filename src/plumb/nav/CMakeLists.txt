plumb_module(nav USES world LIBRARIES glm::glm Recast::Recast Recast::Detour TBB::tbb)
