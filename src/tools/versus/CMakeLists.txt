add_executable(versus main.c)
target_link_libraries(versus PRIVATE match)
wellfall_strict(versus)
