plumb_test(honeycomb plumb::hex nlohmann_json::nlohmann_json)
target_compile_definitions(test_honeycomb PRIVATE PLUMB_ANSWERS_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/answers.js")
