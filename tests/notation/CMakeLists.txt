plumb_test(notation plumb::notation nlohmann_json::nlohmann_json)
