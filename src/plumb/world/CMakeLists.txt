find_package(embree 3 REQUIRED)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
plumb_module(world USES gamedata LIBRARIES embree hwy::hwy TBB::tbb)

# Highway includes this file once for each instruction set.
set_source_files_properties(internal/terrain_lanes.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
