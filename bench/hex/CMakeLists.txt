plumb_bench(hex plumb::hex)
