cmake_minimum_required(VERSION 3.25)
project(first_spawn LANGUAGES CXX)

# An installed Plumbline, or with -DPLUMB_GIT=URL one that is fetched and built here.
if(PLUMB_GIT)
    include(FetchContent)
    FetchContent_Declare(plumb GIT_REPOSITORY "${PLUMB_GIT}" GIT_TAG main)
    FetchContent_MakeAvailable(plumb)
elseif(NOT TARGET plumb::travel)
    find_package(plumb 0.1 REQUIRED COMPONENTS travel demo)
endif()

add_executable(first_spawn main.cpp)
target_link_libraries(first_spawn PRIVATE plumb::travel plumb::demo)
