# These libraries are loaded when first needed, so only their headers are used here.
function(wellfall_use_headers target)
    foreach(library IN LISTS ARGN)
        target_include_directories(${target} SYSTEM PRIVATE
            $<TARGET_PROPERTY:wellfall::${library},INTERFACE_INCLUDE_DIRECTORIES>)
    endforeach()
endfunction()

wellfall_use_headers(os fontconfig dbus websockets)
wellfall_use_headers(audio pulse alsa)
set_source_files_properties(audio/linux/device.c PROPERTIES COMPILE_DEFINITIONS _XOPEN_SOURCE=700)
target_link_libraries(os PRIVATE ${CMAKE_DL_LIBS})

if(WELLFALL_SOURCES)
    target_link_libraries(os PRIVATE libxcb-screensaver.a xcb) # Xlib brings XCB, but not this part
    target_link_libraries(os PRIVATE libwebsockets.a libssl.a libcrypto.a libcap.a libz.a)
    target_compile_definitions(os PRIVATE WELLFALL_STATIC_WEBSOCKETS)
    target_link_options(wellfall PRIVATE -Wl,--gc-sections)
else()
    # Its structs change between versions, so only the version of these headers may be loaded.
    find_library(websockets_link websockets HINTS ${websockets_LIBRARY_DIRS} REQUIRED)
    get_filename_component(websockets_file "${websockets_link}" REALPATH)
    get_filename_component(websockets_name "${websockets_file}" NAME)
    string(REGEX MATCH "[0-9]+$" websockets_version "${websockets_name}")
    set_property(GLOBAL PROPERTY WEBSOCKETS_SO_VERSION ${websockets_version})
    target_compile_definitions(os PRIVATE WELLFALL_WEBSOCKETS_LIBRARY="${websockets_name}")
    target_link_libraries(os PRIVATE wellfall::screensaver)
endif()
