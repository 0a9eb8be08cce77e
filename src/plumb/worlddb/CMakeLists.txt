find_package(MariaDB REQUIRED)
plumb_module(worlddb USES base coords LIBRARIES MariaDB::client)
plumb_embed(plumb_worlddb playercreateinfo "${PROJECT_SOURCE_DIR}/data/playercreateinfo.csv")
