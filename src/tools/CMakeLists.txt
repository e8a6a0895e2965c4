# Tuners and benchmarks. They are built with the tests, and never installed.
add_subdirectory(corners_match)
add_subdirectory(load)
add_subdirectory(replay-bench)
add_subdirectory(tune)
add_subdirectory(versus)
add_subdirectory(view-measure)
add_subdirectory(world-shots)
