wellfall_module(puzzle ai match)

# Each puzzles/NAME.txt is embedded, and listed in the table that bundled.c declares.
file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/puzzles/*.txt")
foreach(file IN LISTS files)
    get_filename_component(name "${file}" NAME)
    string(MAKE_C_IDENTIFIER "PUZZLE_${name}" symbol)
    wellfall_embed(puzzle ${symbol} "${file}")
    string(APPEND externs "extern const unsigned char ${symbol}[];\n")
    string(APPEND rows "    {\"${name}\", (const char *)${symbol}},\n")
endforeach()
list(LENGTH files count)
file(CONFIGURE OUTPUT embedded/table.c CONTENT "${externs}
const char *const BUNDLED_FILES[][2] = {\n${rows}};
const int BUNDLED_COUNT = ${count};\n")
target_sources(puzzle PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded/table.c")
