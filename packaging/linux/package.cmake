# `cpack` in the build folder makes a .deb or, where the libraries are linked in, a tarball.
# See docs/hosting.md.
set(WELLFALL_APP_ID game.wellfall.wellfall)
set(WELLFALL_HOMEPAGE https://wellfall.invalid/ CACHE STRING "Where software centres link to")

include("${CMAKE_CURRENT_LIST_DIR}/install.cmake")

if(WELLFALL_SOURCES)
    set(CPACK_GENERATOR TGZ)
else()
    set(CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_FILE_NAME "wellfall-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")

set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/deb_layout.cmake")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Pieces made of cubes fall into a well, and whole layers clear. There are timed
modes, a tutorial, puzzles, Versus on one screen or online, and the board
game Corners. It plays by keyboard, mouse or gamepad, and needs OpenGL 3.3.")
# These are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libpulse0, libasound2, libfontconfig1, libdbus-1-3")
get_property(websockets_version GLOBAL PROPERTY WEBSOCKETS_SO_VERSION)
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libwebsockets${websockets_version}, ca-certificates")

include(CPack)
