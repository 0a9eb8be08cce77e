find_package(embree 3 REQUIRED)
find_package(TBB REQUIRED)
plumb_module(world USES gamedata LIBRARIES embree TBB::tbb)
