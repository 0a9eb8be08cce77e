plumb_bench(coords plumb::coords)
# The baseline's arithmetic is the tests' oracle.
target_include_directories(bench_coords PRIVATE "${PROJECT_SOURCE_DIR}/tests")
