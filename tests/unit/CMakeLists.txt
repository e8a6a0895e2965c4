# tests/unit/MODULE/test_NAME.c is one cmocka program, linked with that module and with the
# folder's other C files. CTest calls it MODULE.NAME.

add_library(loopback STATIC loopback.c)
target_include_directories(loopback PUBLIC .)
target_link_libraries(loopback PUBLIC server crowd)

# MODULE_rig is what a folder's programs share: their options, and those other files, compiled once.
function(wellfall_test_rig module)
    set(rig ${module}_rig)
    add_library(${rig} INTERFACE)
    target_include_directories(${rig} INTERFACE .)
    target_compile_definitions(${rig} INTERFACE _XOPEN_SOURCE=700
                               TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(${rig} INTERFACE ${module} PkgConfig::cmocka m
                          $<$<STREQUAL:${module},puzzle>:match>) # to play the puzzles
    if(module MATCHES "^(server|ui)$")
        target_link_libraries(${rig} INTERFACE loopback)
    endif()

    file(GLOB helpers CONFIGURE_DEPENDS ${module}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    if(helpers)
        add_library(${module}_helpers OBJECT ${helpers})
        target_link_libraries(${module}_helpers PRIVATE ${rig})
    endif()
endfunction()

file(GLOB programs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */test_*.c)
foreach(program IN LISTS programs)
    string(REGEX MATCH "^(.+)/test_(.+)\\.c$" _ "${program}")
    set(module ${CMAKE_MATCH_1})
    set(name ${CMAKE_MATCH_1}.${CMAKE_MATCH_2})
    if(NOT TARGET ${module}_rig)
        wellfall_test_rig(${module})
    endif()

    add_executable(${name} ${program})
    target_link_libraries(${name} PRIVATE ${module}_rig $<TARGET_NAME_IF_EXISTS:${module}_helpers>)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS unit)
endforeach()

find_package(PkgConfig REQUIRED)
pkg_check_modules(ebur128 REQUIRED IMPORTED_TARGET libebur128)
target_link_libraries(audio.loudness PRIVATE PkgConfig::ebur128)

# These open a window.
target_link_libraries(render.pictures PRIVATE platform)
target_compile_definitions(platform.monitors PRIVATE _GNU_SOURCE GLFW_INCLUDE_NONE)
foreach(name IN ITEMS render.pictures platform.monitors)
    set_tests_properties(${name} PROPERTIES LABELS window)
    if(WELLFALL_SANITIZE)
        target_sources(${name} PRIVATE ../sanitize/keep_libraries.c)
    endif()
endforeach()

# It has clocks of its own.
target_link_options(ui.monkey PRIVATE
    LINKER:--wrap=clock_micros,--wrap=clock_now_ms,--wrap=clock_seed)
