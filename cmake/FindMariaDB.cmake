# MariaDB Connector/C, which ships no package config on Debian. Defines MariaDB::client.
find_path(MariaDB_INCLUDE_DIR mariadb_version.h PATH_SUFFIXES mariadb)
find_library(MariaDB_LIBRARY mariadb PATH_SUFFIXES mariadb)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(MariaDB REQUIRED_VARS MariaDB_LIBRARY MariaDB_INCLUDE_DIR)
if(MariaDB_FOUND AND NOT TARGET MariaDB::client)
    add_library(MariaDB::client UNKNOWN IMPORTED)
    set_target_properties(MariaDB::client PROPERTIES IMPORTED_LOCATION "${MariaDB_LIBRARY}"
                          INTERFACE_INCLUDE_DIRECTORIES "${MariaDB_INCLUDE_DIR}")
endif()
