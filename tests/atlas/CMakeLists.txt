plumb_test(atlas plumb::atlas plumb::demo nlohmann_json::nlohmann_json stb::stb)
