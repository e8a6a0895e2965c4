wellfall_module(app ui render audio PkgConfig::cjson)
target_compile_definitions(app PUBLIC WELLFALL_VERSION="${PROJECT_VERSION}")

add_executable(wellfall main.c)
target_link_libraries(wellfall PRIVATE app)
set_target_properties(wellfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
wellfall_strict(wellfall)
