plumb_test(atlas plumb::atlas plumb::demo plumb::report nlohmann_json::nlohmann_json stb::stb)
