plumb_bench(where plumb::notation plumb::world)
add_dependencies(bench_where plumb)
