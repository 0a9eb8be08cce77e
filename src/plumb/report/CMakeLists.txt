plumb_module(report COLD USES atlas audit notation
             LIBRARIES nlohmann_json::nlohmann_json RapidJSON::rapidjson Leaflet::leaflet libb64::b64)
if(NOT TARGET plumb_report)
    return()
endif()

set_source_files_properties(sarif.cpp PROPERTIES COMPILE_DEFINITIONS PLUMB_VERSION="${PROJECT_VERSION}")

# The one file here whose speed matters.
set_source_files_properties(json_where.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

# An object of its own, so that the C library links no code for pages and pictures.
set_source_files_properties(warnings.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Embeds the files page/PART.EXTENSION as one text, without their imports of each other.
function(plumb_embed_page_parts extension)
    set(whole "")
    foreach(part IN LISTS ARGN)
        set(file "${CMAKE_CURRENT_SOURCE_DIR}/page/${part}.${extension}")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
        file(READ "${file}" text)
        string(REGEX REPLACE "\nimport [^;]*;" "" text "\n${text}")
        string(APPEND whole "${text}")
    endforeach()
    file(CONFIGURE OUTPUT page.${extension} CONTENT "@whole@" @ONLY)
    plumb_embed(plumb_report page_${extension} "${CMAKE_CURRENT_BINARY_DIR}/page.${extension}")
endfunction()

plumb_embed(plumb_report page_html "${CMAKE_CURRENT_SOURCE_DIR}/page/page.html")
plumb_embed_page_parts(css theme layout list detail pictures)
# The modules share one scope in the page, and each must follow the modules that it imports.
plumb_embed_page_parts(js dom audit search filters grouping marks downloads clipboard address list findings_pane
    unchecked_pane totals frame drawing close_up side_view detail chart_painting chart map_pane keys page)

# Each page carries the system's Leaflet, and so must carry its copyright and licence.
file(READ "${Leaflet_LICENSE}" notice)
# Debian's file also lists the licences of what is not embedded. Any other file is taken whole.
if(notice MATCHES "Files: \\*\n(Copyright:\n( [^\n]*\n)+).*\n\n(License: BSD-2-clause\n( [^\n]*\n)+)")
    string(REPLACE "\n .\n" "\n\n" notice "${CMAKE_MATCH_1}${CMAKE_MATCH_3}")
endif()
file(CONFIGURE OUTPUT leaflet_notice.txt CONTENT "@notice@" @ONLY)
plumb_embed(plumb_report leaflet_notice "${CMAKE_CURRENT_BINARY_DIR}/leaflet_notice.txt")
plumb_embed(plumb_report leaflet_css "${Leaflet_DIR}/leaflet.css")
plumb_embed(plumb_report leaflet_js "${Leaflet_DIR}/leaflet.min.js")
