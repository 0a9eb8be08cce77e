plumb_test(limits plumb::server plumb::client plumb::demo nlohmann_json::nlohmann_json ZLIB::ZLIB)
add_dependencies(test_limits plumb)
target_compile_definitions(test_limits PRIVATE PLUMB_PROGRAM="$<TARGET_FILE:plumb>"
                           PLUMB_TEST_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache"
                           PLUMB_DEMO_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache/plumb")
