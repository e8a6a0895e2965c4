# Installs the game's licence as NOTICES_FILE in NOTICES_FOLDER, and those of all that is compiled
# in under notices/ beside it.

# The licence of something that is compiled in, from the package that it came in. Only installing
# needs it, so only installing fails without it.
function(wellfall_install_notice name)
    string(TOUPPER "WELLFALL_NOTICE_${name}" variable)
    find_file(${variable} NAMES ${ARGN} PATHS /usr/share /usr/local/share ${WELLFALL_SOURCES}
              NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(${variable})
        get_filename_component(file "${${variable}}" REALPATH)
        install(FILES "${file}" DESTINATION "${NOTICES_FOLDER}/notices" RENAME ${name}.txt)
    else()
        install(CODE "message(FATAL_ERROR
            [[The licence of ${name} must go with the game. Configure with -D${variable}=FILE]])")
    endif()
endfunction()

wellfall_install_notice(Inter doc/fonts-inter/copyright)
wellfall_install_notice(cglm doc/libcglm-dev/copyright)
wellfall_install_notice(glad common-licenses/Apache-2.0)
if(WELLFALL_SOURCES)
    wellfall_install_notice(cJSON cjson/LICENSE)
    wellfall_install_notice(zlib zlib/LICENSE)
endif()
if(WELLFALL_SOURCES AND TARGET glfw)
    wellfall_install_notice(GLFW glfw3/LICENSE.md)
endif()
if(TARGET SDL2-static)
    wellfall_install_notice(SDL libsdl2/LICENSE.txt)
endif()

file(READ "${PROJECT_SOURCE_DIR}/LICENSE" WELLFALL_LICENCE)
file(READ "${PROJECT_SOURCE_DIR}/third_party/glad/include/KHR/khrplatform.h" header)
string(REGEX MATCH "Copyright[^\n]*\n(\\*\\*[^\n]*\n)+" comment "${header}")
string(REGEX REPLACE "\n\\*\\* ?" "\n" KHRONOS_LICENCE "${comment}")
configure_file("${CMAKE_CURRENT_LIST_DIR}/copyright.in" packaging/copyright @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/packaging/copyright" DESTINATION "${NOTICES_FOLDER}"
        RENAME ${NOTICES_FILE})
