plumb_bench(server plumb::server plumb::demo)
target_compile_definitions(bench_server PRIVATE PLUMB_DEMO_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache")
