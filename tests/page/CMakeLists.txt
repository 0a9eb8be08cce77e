plumb_test(page plumb::report nlohmann_json::nlohmann_json)
add_dependencies(test_page plumb)
target_compile_definitions(test_page PRIVATE PLUMB_PROGRAM="$<TARGET_FILE:plumb>"
                           PLUMB_TEST_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache")
