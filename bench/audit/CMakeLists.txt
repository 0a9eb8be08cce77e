plumb_bench(audit plumb::audit plumb::demo)
