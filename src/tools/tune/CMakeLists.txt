add_executable(wellfall-tune main.c evolve.c learn.c model.c)
target_link_libraries(wellfall-tune PRIVATE bot m)
set_target_properties(wellfall-tune PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
wellfall_strict(wellfall-tune)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    # Lets the loops of model.c be vectorised.
    set_source_files_properties(model.c PROPERTIES COMPILE_OPTIONS -ffast-math)
endif()

add_test(NAME tune.runs COMMAND wellfall-tune basic 1)
set_tests_properties(tune.runs PROPERTIES LABELS unit)
