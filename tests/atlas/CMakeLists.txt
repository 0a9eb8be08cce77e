find_library(STB_LIBRARY stb REQUIRED)
plumb_test(atlas plumb::atlas plumb::demo nlohmann_json::nlohmann_json ${STB_LIBRARY})
