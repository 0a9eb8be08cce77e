plumb_test(coords plumb::coords nlohmann_json::nlohmann_json)
target_compile_definitions(test_coords PRIVATE PLUMB_COMPILER="${CMAKE_CXX_COMPILER}")
