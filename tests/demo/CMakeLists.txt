plumb_test(demo plumb::demo plumb::world)
target_compile_definitions(test_demo PRIVATE PLUMB_DEMO_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache")
