# Every header in one unit, so that two modules cannot define one name in two ways and still link.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/src/plumb/*.h")
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
add_library(all_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp")
plumb_defaults(all_headers)
target_include_directories(all_headers PRIVATE "${PROJECT_SOURCE_DIR}/src")
