cmake_minimum_required(VERSION 3.25)
project(plumb VERSION 0.1.0 DESCRIPTION "Puts things in the right place in a game world" LANGUAGES CXX)

option(PLUMB_BUILD_TESTS "Build the tests" OFF)
option(PLUMB_BUILD_BENCH "Build the benchmarks" OFF)
option(PLUMB_BUILD_FUZZ "Build the fuzz targets" OFF)
set(PLUMB_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize= takes them")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(PlumbTargets)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# Every folder of src/plumb is a module.
file(GLOB module_lists CONFIGURE_DEPENDS src/plumb/*/CMakeLists.txt)
foreach(module_list IN LISTS module_lists)
    cmake_path(GET module_list PARENT_PATH module_folder)
    add_subdirectory("${module_folder}")
endforeach()

add_subdirectory(apps/plumb)

if(PLUMB_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(PLUMB_BUILD_FUZZ)
    add_subdirectory(fuzz)
endif()
if(PLUMB_BUILD_BENCH)
    add_subdirectory(bench)
endif()
