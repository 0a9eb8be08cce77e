plumb_test(travel plumb::travel plumb::demo)
target_compile_definitions(test_travel PRIVATE PLUMB_DEMO_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache")
