# What the game's .deb and the server's have in common. Set `source` to the package's own folder.
include(GNUInstallDirs)
set(made "${PROJECT_BINARY_DIR}/packaging")

set(WELLFALL_RELEASE_DAY 2027-01-04)
set(WELLFALL_RELEASE_TIME "Mon, 04 Jan 2027 08:00:00 +0000")
set(CPACK_PACKAGE_CONTACT "Wellfall maintainers <maintainers@wellfall.invalid>" CACHE STRING
    "Who answers for the .deb")

set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# Makes `made`/NAME from TEMPLATE.in, compressed if NAME ends in .gz, and installs it.
function(wellfall_install_template template name destination)
    string(REGEX REPLACE "\\.gz$" "" plain "${name}")
    configure_file("${source}/${template}.in" "${made}/${plain}" @ONLY)
    if(NOT plain STREQUAL name)
        install(CODE "execute_process(COMMAND gzip -9nkf [[${made}/${plain}]])")
    endif()
    install(FILES "${made}/${name}" DESTINATION "${destination}")
endfunction()
