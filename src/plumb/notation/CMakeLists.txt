plumb_module(notation USES base coords LIBRARIES nlohmann_json::nlohmann_json)
