plumb_bench(nav plumb::nav Recast::Recast Recast::Detour TBB::tbb)
target_include_directories(bench_nav PRIVATE "${PROJECT_SOURCE_DIR}/tests")
add_dependencies(bench_nav plumb)
