plumb_test(viewer plumb::demo plumb::viewer nlohmann_json::nlohmann_json stb::stb)
add_dependencies(test_viewer plumb)
target_compile_definitions(test_viewer PRIVATE PLUMB_PROGRAM="$<TARGET_FILE:plumb>")
