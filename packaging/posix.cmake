include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS airglyph)
install(TARGETS airglyph_shared airglyph_static EXPORT airglyph
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES ../core/c_api/airglyph.h TYPE INCLUDE)

set(cmake_folder "${CMAKE_INSTALL_LIBDIR}/cmake/airglyph")
install(EXPORT airglyph NAMESPACE airglyph:: FILE airglyph-config.cmake DESTINATION "${cmake_folder}")
write_basic_package_version_file(airglyph-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/airglyph-config-version.cmake" DESTINATION "${cmake_folder}")

# The prefix is found from the file's own place, so that the whole can be moved.
file(RELATIVE_PATH to_prefix "/prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig" /prefix)
list(JOIN AIRGLYPH_STATIC_NEEDS " " static_needs)
configure_file(airglyph.pc.in airglyph.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/airglyph.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

install(FILES airglyph.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES ../README.md ../CHANGELOG.md ../LICENSE TYPE DOC)
install(FILES ../LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY ../docs ../examples TYPE DOC)
if(AIRGLYPH_VR)
    install(FILES airglyph.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES airglyph.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
    # Vulkan is loaded at run time, so it does not show among the linked libraries.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libvulkan1, mesa-vulkan-drivers | vulkan-icd")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The airglyph authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "draw, log and recognise sketches in the air")
set(CPACK_PACKAGE_DESCRIPTION
    "An OpenXR app for collecting gesture datasets, with recognisers and a C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${CMAKE_CURRENT_SOURCE_DIR}/triggers")
include(CPack)
