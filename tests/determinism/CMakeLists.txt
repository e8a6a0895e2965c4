add_executable(determinism main.c)
target_include_directories(determinism PRIVATE "${PROJECT_SOURCE_DIR}/tests/unit")
target_link_libraries(determinism PRIVATE replay)
wellfall_strict(determinism)
