add_executable(soak main.c soak_corners.c soak_well.c watch.c)
target_link_libraries(soak PRIVATE match)
wellfall_strict(soak)

add_test(NAME soak.commands COMMAND soak 50000 1)
set_tests_properties(soak.commands PROPERTIES LABELS unit)
