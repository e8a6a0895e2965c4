# `cpack` in the build folder makes the server's .deb, with the site in WELLFALL_SITE.
set(source "${CMAKE_CURRENT_LIST_DIR}")
set(CMAKE_INSTALL_DOCDIR share/doc/wellfall-server)
include("${source}/../debian.cmake")

set(CPACK_PACKAGE_NAME wellfall-server)
install(TARGETS wellfall-server)
install(DIRECTORY "${WELLFALL_SITE}/" DESTINATION share/wellfall-server/site)
install(FILES "${source}/wellfall-server.service" DESTINATION /lib/systemd/system)
install(FILES "${source}/haproxy.cfg" DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples")
install(FILES "${PROJECT_SOURCE_DIR}/docs/server.md" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
wellfall_install_template(wellfall-server.1 wellfall-server.1.gz "${CMAKE_INSTALL_MANDIR}/man1")
wellfall_install_template(../linux/changelog changelog.gz "${CMAKE_INSTALL_DOCDIR}")
set(NOTICES_FOLDER "${CMAKE_INSTALL_DOCDIR}")
set(NOTICES_FILE copyright)
include("${source}/../notices.cmake")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Host online games of Wellfall")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"It serves the browser's game, and deals, times and judges the games of
players in browsers and on desktops. It keeps ratings and replays in SQLite
or PostgreSQL.")
set(CPACK_DEBIAN_PACKAGE_SECTION net)
include(CPack)
