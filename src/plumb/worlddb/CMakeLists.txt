plumb_module(worlddb USES base coords)
plumb_embed(plumb_worlddb playercreateinfo "${PROJECT_SOURCE_DIR}/data/playercreateinfo.csv")
