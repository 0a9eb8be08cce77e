# The system's Leaflet, which is embedded and not linked. Defines Leaflet::leaflet, an empty target.
find_path(Leaflet_DIR leaflet.min.js PATHS /usr/share/javascript/leaflet)
find_file(Leaflet_LICENSE copyright PATHS /usr/share/doc/libjs-leaflet NO_DEFAULT_PATH)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Leaflet REQUIRED_VARS Leaflet_DIR Leaflet_LICENSE)
if(Leaflet_FOUND AND NOT TARGET Leaflet::leaflet)
    add_library(Leaflet::leaflet INTERFACE IMPORTED)
endif()
