plumb_test(audit plumb::report nlohmann_json::nlohmann_json)
