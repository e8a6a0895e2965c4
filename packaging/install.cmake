# What `cmake --install` and the packages hold. The game reads none of it: its data is embedded.
include(GNUInstallDirs)
set(source "${PROJECT_SOURCE_DIR}/packaging")
set(made "${PROJECT_BINARY_DIR}/packaging")

# Makes `made`/NAME from packaging/TEMPLATE.in, compressed if NAME ends in .gz, and installs it.
function(wellfall_install_template template name destination)
    string(REGEX REPLACE "\\.gz$" "" plain "${name}")
    configure_file("${source}/${template}.in" "${made}/${plain}" @ONLY)
    if(NOT plain STREQUAL name)
        install(CODE "execute_process(COMMAND gzip -9nkf [[${made}/${plain}]])")
    endif()
    install(FILES "${made}/${name}" DESTINATION "${destination}")
endfunction()

# The licence of something that is compiled in, from the package that it came in. Only installing
# needs it, so only installing fails without it.
function(wellfall_install_notice name)
    string(TOUPPER "WELLFALL_NOTICE_${name}" variable)
    find_file(${variable} NAMES ${ARGN} PATHS /usr/share /usr/local/share NO_DEFAULT_PATH)
    if(${variable})
        get_filename_component(file "${${variable}}" REALPATH)
        install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/notices" RENAME ${name}.txt)
    else()
        install(CODE "message(FATAL_ERROR
            [[The licence of ${name} must go with the game. Configure with -D${variable}=FILE]])")
    endif()
endfunction()

wellfall_install_notice(Inter doc/fonts-inter/copyright)
wellfall_install_notice(cglm doc/libcglm-dev/copyright)
wellfall_install_notice(glad common-licenses/Apache-2.0)

file(READ "${PROJECT_SOURCE_DIR}/LICENSE" WELLFALL_LICENCE)
file(READ "${PROJECT_SOURCE_DIR}/third_party/glad/include/KHR/khrplatform.h" header)
string(REGEX MATCH "Copyright[^\n]*\n(\\*\\*[^\n]*\n)+" comment "${header}")
string(REGEX REPLACE "\n\\*\\* ?" "\n" KHRONOS_LICENCE "${comment}")
wellfall_install_template(copyright copyright "${CMAKE_INSTALL_DOCDIR}")
wellfall_install_template(changelog changelog.gz "${CMAKE_INSTALL_DOCDIR}")
wellfall_install_template(wellfall.6 wellfall.6.gz "${CMAKE_INSTALL_MANDIR}/man6")
wellfall_install_template(wellfall.metainfo.xml ${WELLFALL_APP_ID}.metainfo.xml
                          "${CMAKE_INSTALL_DATADIR}/metainfo")

install(TARGETS wellfall)
install(FILES "${source}/wellfall.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${source}/wellfall.svg"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
