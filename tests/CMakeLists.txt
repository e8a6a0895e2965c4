add_subdirectory(unit)
add_subdirectory(determinism)
add_subdirectory(fuzz)
add_subdirectory(soak)

if(WELLFALL_SANITIZE)
    target_sources(wellfall PRIVATE sanitize/keep_libraries.c)
endif()

# The python3 that comes first on the PATH is often not the one that the system's packages are for.
foreach(python IN ITEMS python3 /usr/bin/python3)
    if(NOT WELLFALL_PYTHON)
        execute_process(COMMAND ${python} -c "import PIL, jeepney, sys; print(sys.executable)"
            ERROR_QUIET OUTPUT_VARIABLE WELLFALL_PYTHON OUTPUT_STRIP_TRAILING_WHITESPACE)
    endif()
endforeach()
if(NOT WELLFALL_PYTHON)
    message(FATAL_ERROR "The tests need python3 with Pillow and Jeepney "
                        "(Debian: python3-pil, python3-jeepney)")
endif()

# tests/FOLDER/test_NAME.py is one unittest module. CTest calls it FOLDER.NAME, with label FOLDER.
file(GLOB modules CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */test_*.py)
foreach(module IN LISTS modules)
    string(REGEX MATCH "^(.+)/test_(.+)\\.py$" _ "${module}")
    set(name ${CMAKE_MATCH_1}.${CMAKE_MATCH_2})
    add_test(NAME ${name}
        COMMAND "${CMAKE_COMMAND}" -E env "WELLFALL=$<TARGET_FILE:wellfall>"
                "WELLFALL_SERVER=$<TARGET_FILE:wellfall-server>"
                "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}"
                "XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache"
                "${WELLFALL_PYTHON}" -B -m unittest discover -v
                -s "${CMAKE_CURRENT_SOURCE_DIR}/${CMAKE_MATCH_1}" -p test_${CMAKE_MATCH_2}.py)
    set_tests_properties(${name} PROPERTIES LABELS ${CMAKE_MATCH_1}
                         FAIL_REGULAR_EXPRESSION "Ran 0 tests")
    if(name MATCHES "^window\\.")
        set_tests_properties(${name} PROPERTIES COST 1000) # the longest, so CTest starts them first
    endif()
endforeach()
