# The peer is the tests' throw-away MariaDB server.
if(TARGET plumb_test_support)
    plumb_bench(worlddb plumb::worlddb plumb_test_support)
endif()
