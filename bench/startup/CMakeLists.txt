plumb_bench(startup)
add_dependencies(bench_startup plumb)
