file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(plumb ${sources})
plumb_defaults(plumb)
set_target_properties(plumb PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
