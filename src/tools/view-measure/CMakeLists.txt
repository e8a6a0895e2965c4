add_executable(view-measure main.c)
target_link_libraries(view-measure PRIVATE match view)
wellfall_strict(view-measure)
