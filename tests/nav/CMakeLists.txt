plumb_test(nav plumb::nav glm::glm Recast::Detour)
