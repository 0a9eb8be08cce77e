cmake_minimum_required(VERSION 3.25)
project(headers_only LANGUAGES CXX)

if(PLUMB_GIT)
    include(FetchContent)
    FetchContent_Declare(plumb GIT_REPOSITORY "${PLUMB_GIT}" GIT_TAG main)
    FetchContent_MakeAvailable(plumb)
elseif(NOT TARGET plumb::hex)
    find_package(plumb REQUIRED COMPONENTS coords hex)
endif()

add_executable(headers_only main.cpp)
target_link_libraries(headers_only PRIVATE plumb::coords plumb::hex)
