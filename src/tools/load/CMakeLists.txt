wellfall_module(crowd "." match)
add_executable(load main.c)
target_link_libraries(load PRIVATE crowd)
wellfall_strict(load)
