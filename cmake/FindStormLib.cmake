# Debian's StormLib ships no package config. Defines StormLib::storm.
find_path(StormLib_INCLUDE_DIR StormLib.h)
find_library(StormLib_LIBRARY storm)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(StormLib REQUIRED_VARS StormLib_LIBRARY StormLib_INCLUDE_DIR)
if(StormLib_FOUND AND NOT TARGET StormLib::storm)
    add_library(StormLib::storm UNKNOWN IMPORTED)
    set_target_properties(StormLib::storm PROPERTIES IMPORTED_LOCATION "${StormLib_LIBRARY}"
                          INTERFACE_INCLUDE_DIRECTORIES "${StormLib_INCLUDE_DIR}")
endif()
