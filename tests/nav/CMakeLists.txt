plumb_test(nav plumb::nav Recast::Detour)
