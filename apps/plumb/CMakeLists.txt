find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(plumb ${sources})
plumb_defaults(plumb)
set_target_properties(plumb PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# The library does the work; this is parsing and printing, and slow to optimise.
target_compile_options(plumb PRIVATE $<$<CONFIG:Release>:-O1>)
set_source_files_properties(command.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(plumb PRIVATE PLUMB_VERSION="${PROJECT_VERSION}")
target_include_directories(plumb PRIVATE .)
target_link_libraries(plumb PRIVATE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json
    plumb::atlas
    plumb::demo
    plumb::report
    plumb::hextools
    plumb::notation
    plumb::server
    plumb::viewer
)
