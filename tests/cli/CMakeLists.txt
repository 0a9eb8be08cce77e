plumb_test(cli nlohmann_json::nlohmann_json)
add_dependencies(test_cli plumb)
target_compile_definitions(test_cli PRIVATE PLUMB_PROGRAM="$<TARGET_FILE:plumb>"
                           PLUMB_TEST_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache")
