add_executable(wellfall-corners-fit fit.c)
target_link_libraries(wellfall-corners-fit PRIVATE corners m)
set_target_properties(wellfall-corners-fit PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
wellfall_strict(wellfall-corners-fit)
