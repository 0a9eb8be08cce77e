plumb_test(worlddb plumb::worlddb nlohmann_json::nlohmann_json)
