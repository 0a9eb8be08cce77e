# What `cmake --install` puts in place for other C++ projects: the component `dev`.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

function(plumb_install_modules)
    set(modules "")
    set(linked_by_module "")
    foreach(module IN LISTS ARGN)
        if(NOT TARGET plumb_${module})
            continue()
        endif()
        install(TARGETS plumb_${module} EXPORT plumb COMPONENT dev INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
        file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/plumb/${module}/*.h")
        install(FILES ${headers} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/plumb/${module}" COMPONENT dev)
        get_property(linked TARGET plumb_${module} PROPERTY PLUMB_LINKED)
        string(APPEND linked_by_module "set(plumb_${module}_LINKED \"${linked}\")\n")
        list(APPEND modules ${module})
    endforeach()
    list(JOIN modules " " modules)

    set(config "${PROJECT_BINARY_DIR}/package/plumbConfig.cmake")
    set(version "${PROJECT_BINARY_DIR}/package/plumbConfigVersion.cmake")
    configure_file("${PROJECT_SOURCE_DIR}/cmake/plumbConfig.cmake.in" "${config}" @ONLY)
    # A program that is written against a release keeps working with every later one.
    write_basic_package_version_file("${version}" COMPATIBILITY AnyNewerVersion)
    set(folder "${CMAKE_INSTALL_LIBDIR}/cmake/plumb")
    install(EXPORT plumb NAMESPACE plumb:: FILE plumbTargets.cmake DESTINATION "${folder}" COMPONENT dev)
    install(FILES "${config}" "${version}" "${PROJECT_SOURCE_DIR}/cmake/PlumbLibraries.cmake"
            DESTINATION "${folder}" COMPONENT dev)
endfunction()
