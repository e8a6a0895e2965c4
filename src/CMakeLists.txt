# One library for each module. scripts/check-includes has the finer rules of who may use what.
find_package(Threads REQUIRED)

wellfall_module(base "base" stb)
wellfall_module(well "well" base)
wellfall_module(bot "well/bot" well)
wellfall_module(puzzle "well/puzzle" bot)
wellfall_module(corners "corners" well m)
wellfall_module(replay "replay" well)
wellfall_module(os "platform/os" base PkgConfig::fontconfig Threads::Threads ${CMAKE_DL_LIBS})
wellfall_module(platform "platform/glfw" os PkgConfig::glfw)
wellfall_module(match "match" corners puzzle replay os)
wellfall_module(input "input input/gamepad" well os m)
wellfall_module(view "view view/well view/corners view/landscape" corners PkgConfig::cglm m)
wellfall_module(store "store" match)
wellfall_module(settings "store/settings" input PkgConfig::inih)
wellfall_module(render "render" view glad)
wellfall_module(audio "audio audio/songs" well os PkgConfig::openal m)
wellfall_module(ui "ui ui/widgets ui/players ui/hud ui/screens" store settings view)
wellfall_module(app "app" ui render audio platform PkgConfig::cjson)
wellfall_module(cli "cli" app)

target_link_libraries(os PRIVATE PkgConfig::dbus PkgConfig::screensaver)
target_compile_definitions(os PRIVATE _XOPEN_SOURCE=700)
target_compile_definitions(platform PRIVATE GLFW_INCLUDE_NONE)
target_compile_definitions(cli PUBLIC WELLFALL_VERSION="${PROJECT_VERSION}")

add_executable(wellfall cli/main.c)
target_link_libraries(wellfall PRIVATE cli)
set_target_properties(wellfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
wellfall_strict(wellfall)

wellfall_embed(view FONT_MEDIUM_FILE "${WELLFALL_FONT_MEDIUM}" Inter-Medium)
wellfall_embed(view FONT_BOLD_FILE "${WELLFALL_FONT_BOLD}" Inter-Bold)

# shaders/cube.vert becomes CUBE_VERT, and textures/cube.png CUBE_PNG.
file(GLOB assets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*"
     "${PROJECT_SOURCE_DIR}/textures/*.png")
foreach(asset IN LISTS assets)
    get_filename_component(name "${asset}" NAME)
    string(MAKE_C_IDENTIFIER "${name}" name)
    string(TOUPPER "${name}" name)
    wellfall_embed(render ${name} "${asset}")
endforeach()

# Each bundled puzzle is embedded, and listed in the table that well/puzzle/bundled.c declares.
file(GLOB files CONFIGURE_DEPENDS well/puzzle/bundled/*.txt)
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
