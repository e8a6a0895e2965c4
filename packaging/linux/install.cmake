# What `cmake --install` and the packages hold. The game reads none of it: its data is embedded.
set(source "${CMAKE_CURRENT_LIST_DIR}")
include("${source}/../debian.cmake")

set(NOTICES_FOLDER "${CMAKE_INSTALL_DOCDIR}")
set(NOTICES_FILE copyright)
include("${source}/../notices.cmake")
if(WELLFALL_SOURCES)
    wellfall_install_notice(XCB doc/libxcb-screensaver0-dev/copyright)
    wellfall_install_notice(libwebsockets doc/libwebsockets-dev/copyright)
    wellfall_install_notice(OpenSSL doc/libssl-dev/copyright)
    wellfall_install_notice(libcap doc/libcap-dev/copyright)
    wellfall_install_notice(zlib doc/zlib1g-dev/copyright)
endif()

set(CPACK_PACKAGE_NAME wellfall)
wellfall_install_template(changelog changelog.gz "${CMAKE_INSTALL_DOCDIR}")
wellfall_install_template(wellfall.6 wellfall.6.gz "${CMAKE_INSTALL_MANDIR}/man6")
wellfall_install_template(wellfall.metainfo.xml ${WELLFALL_APP_ID}.metainfo.xml
                          "${CMAKE_INSTALL_DATADIR}/metainfo")

install(TARGETS wellfall)
install(FILES "${source}/wellfall.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${source}/../wellfall.svg"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
