# The scripts here are run by `./dev test packages`. This builds their project in place, so that it is linted.
add_subdirectory(headers_only)
