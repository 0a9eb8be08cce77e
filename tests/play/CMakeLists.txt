plumb_test(play plumb::server plumb::client plumb::demo)
target_compile_definitions(test_play PRIVATE PLUMB_DEMO_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache")
