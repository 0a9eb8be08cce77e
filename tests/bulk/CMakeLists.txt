find_package(hwy REQUIRED)
plumb_test(bulk plumb::world hwy::hwy)
