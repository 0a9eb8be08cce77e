plumb_module(hextools USES hex base LIBRARIES nlohmann_json::nlohmann_json)
