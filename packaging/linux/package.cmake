# `cpack` in the build folder makes a .deb or, where the libraries are linked in, a tarball.
# See docs/hosting.md.
set(WELLFALL_APP_ID game.wellfall.wellfall)
set(WELLFALL_RELEASE_DAY 2027-01-02)
set(WELLFALL_RELEASE_TIME "Sat, 02 Jan 2027 08:00:00 +0000")
set(CPACK_PACKAGE_CONTACT "Wellfall maintainers <maintainers@wellfall.invalid>" CACHE STRING
    "Who answers for the .deb")
set(WELLFALL_HOMEPAGE https://wellfall.invalid/ CACHE STRING "Where software centres link to")

include("${CMAKE_CURRENT_LIST_DIR}/install.cmake")

if(WELLFALL_SOURCES)
    set(CPACK_GENERATOR TGZ)
else()
    set(CPACK_GENERATOR DEB)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_FILE_NAME "wellfall-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/deb_layout.cmake")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Pieces made of cubes fall into a well, and whole layers clear. There are timed
modes, a tutorial, puzzles, duels with a friend or the computer, and the board
game Corners. It plays by keyboard, mouse or gamepad, and needs OpenGL 3.3.")
# These are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libpulse0, libasound2, libfontconfig1, libdbus-1-3")

include(CPack)
