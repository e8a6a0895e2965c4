wellfall_module(server "server server/*" match m wellfall::sodium wellfall::qrcodegen
                wellfall::websockets wellfall::sqlite wellfall::postgres wellfall::zlib wellfall::cjson)
target_compile_definitions(server PUBLIC _DEFAULT_SOURCE WELLFALL_VERSION="${PROJECT_VERSION}")

add_executable(wellfall-server server/main.c)
target_link_libraries(wellfall-server PRIVATE server)
target_link_options(wellfall-server PRIVATE LINKER:--as-needed,-z,relro,-z,now)
set_target_properties(wellfall-server PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
wellfall_strict(wellfall-server)
