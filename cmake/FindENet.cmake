# ENet ships no package config. Defines ENet::enet.
find_path(ENet_INCLUDE_DIR enet/enet.h)
find_library(ENet_LIBRARY enet)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(ENet REQUIRED_VARS ENet_LIBRARY ENet_INCLUDE_DIR)
if(ENet_FOUND AND NOT TARGET ENet::enet)
    add_library(ENet::enet UNKNOWN IMPORTED)
    set_target_properties(ENet::enet PROPERTIES IMPORTED_LOCATION "${ENet_LIBRARY}"
                          INTERFACE_INCLUDE_DIRECTORIES "${ENet_INCLUDE_DIR}")
endif()
