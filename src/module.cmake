# The warnings that everything in src/ must build without.
function(wellfall_strict target)
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wpedantic
                               -Wstrict-prototypes -Wmissing-prototypes
                               $<$<BOOL:${WELLFALL_WERROR}>:-Werror>)
    endif()
endfunction()

# wellfall_module(NAME "FOLDER..." [LIBRARY...]) makes a static library of those folders' C files,
# less main.c.
function(wellfall_module name folders)
    string(REPLACE " " "/*.c;" patterns "${folders}/*.c")
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${name} PUBLIC ${ARGN})
    wellfall_strict(${name})
endfunction()

# wellfall_embed(TARGET SYMBOL FILE [FACE]) compiles a file into the target as
# `const unsigned char SYMBOL[]`, which ends in an extra NUL, and `const size_t SYMBOL_SIZE`.
# Of a font collection it takes only the face with that name.
function(wellfall_embed target symbol file)
    set(script "${PROJECT_SOURCE_DIR}/src/embed.cmake")
    set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.c")
    add_custom_command(OUTPUT "${output}" VERBATIM
        DEPENDS "${file}" "${script}" "${PROJECT_SOURCE_DIR}/src/font_face.cmake"
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DOUTPUT=${output}" "-DSYMBOL=${symbol}"
                "-DFACE=${ARGN}" -P "${script}")
    target_sources(${target} PRIVATE "${output}")
    # One run of the compiler takes all of a target's embedded files. Its other files stay apart.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    set_source_files_properties("${output}" PROPERTIES UNITY_GROUP embedded)
endfunction()
