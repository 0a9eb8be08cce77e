plumb_module(world USES gamedata LIBRARIES TBB::tbb embree glm::glm hwy::hwy)

# Highway includes this file once for each instruction set.
set_source_files_properties(internal/terrain_lanes.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
