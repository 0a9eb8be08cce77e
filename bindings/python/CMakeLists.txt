set(libraries fmt::fmt plumb::demo plumb::notation plumb::report)
plumb_require(${libraries})
find_package(pybind11 2.10 CONFIG REQUIRED)

# The package is laid out in python/ of the build folder, where it can be imported.
set(package "${PROJECT_BINARY_DIR}/python/plumb")
file(GLOB python_files CONFIGURE_DEPENDS plumb/*.py plumb/*.pyi plumb/py.typed)
list(TRANSFORM python_files REPLACE ".*/" "${package}/" OUTPUT_VARIABLE copies)
add_custom_command(OUTPUT ${copies} DEPENDS ${python_files} VERBATIM
                   COMMAND "${CMAKE_COMMAND}" -E copy ${python_files} "${package}")

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
Python_add_library(plumb_python MODULE WITH_SOABI ${sources} ${copies})
plumb_defaults(plumb_python)
set_target_properties(plumb_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY "${package}"
                      CXX_VISIBILITY_PRESET hidden)
target_compile_definitions(plumb_python PRIVATE PLUMB_VERSION="${PROJECT_VERSION}")
target_link_libraries(plumb_python PRIVATE pybind11::headers ${libraries})
target_link_options(plumb_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

set(PLUMB_PYTHON_DIR lib/python3/dist-packages CACHE STRING "Where the Python package goes, under the prefix")
# A build of the program alone installs none of it.
install(TARGETS plumb_python DESTINATION "${PLUMB_PYTHON_DIR}/plumb" COMPONENT python OPTIONAL)
install(FILES ${copies} DESTINATION "${PLUMB_PYTHON_DIR}/plumb" COMPONENT python OPTIONAL)
