find_package(benchmark REQUIRED)

add_custom_target(benchmarks)

# plumb_bench(NAME target...) makes build/bench/bench_NAME from the current folder's sources.
function(plumb_bench name)
    plumb_require(fmt::fmt ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${sources})
    plumb_defaults(bench_${name})
    set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
    target_include_directories(bench_${name} PRIVATE "${PROJECT_SOURCE_DIR}/bench")
    target_compile_definitions(bench_${name} PRIVATE PLUMB_PROGRAM="$<TARGET_FILE:plumb>"
                               PLUMB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(bench_${name} PRIVATE benchmark::benchmark fmt::fmt ${ARGN})
    add_dependencies(benchmarks bench_${name})
endfunction()

file(GLOB bench_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(bench_list IN LISTS bench_lists)
    cmake_path(GET bench_list PARENT_PATH bench_folder)
    add_subdirectory("${bench_folder}")
endforeach()
