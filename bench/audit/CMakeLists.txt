if(TARGET plumb_test_support)
    plumb_bench(audit plumb::demo plumb::worlddb plumb_test_support)
endif()
