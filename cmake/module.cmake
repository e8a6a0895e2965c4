# Adds each folder under `parent` that has a CMakeLists.txt.
function(wellfall_add_folders parent)
    file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        get_filename_component(folder "${list}" DIRECTORY)
        add_subdirectory("${folder}")
    endforeach()
endfunction()

# The warnings that everything in src/ must build without.
function(wellfall_strict target)
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wpedantic
                               -Wstrict-prototypes -Wmissing-prototypes
                               $<$<BOOL:${WELLFALL_WERROR}>:-Werror>)
    endif()
endfunction()

# wellfall_module(NAME [LIBRARY...]) makes a static library of this folder's C files, less main.c.
function(wellfall_module name)
    file(GLOB sources CONFIGURE_DEPENDS *.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${name} PUBLIC ${ARGN})
    wellfall_strict(${name})
endfunction()

# wellfall_embed(TARGET SYMBOL FILE) compiles a file into the target as
# `const unsigned char SYMBOL[]`, which ends in an extra NUL, and `const size_t SYMBOL_SIZE`.
function(wellfall_embed target symbol file)
    set(script "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
    set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.c")
    add_custom_command(OUTPUT "${output}" DEPENDS "${file}" "${script}" VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DOUTPUT=${output}" "-DSYMBOL=${symbol}"
                -P "${script}")
    target_sources(${target} PRIVATE "${output}")
endfunction()
