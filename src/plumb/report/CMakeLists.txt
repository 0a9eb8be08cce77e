plumb_module(report USES audit notation LIBRARIES nlohmann_json::nlohmann_json)
