# A zip that runs as it is unpacked.
install(TARGETS airglyph DESTINATION .)
install(TARGETS airglyph_shared DESTINATION sdk)
install(FILES ../core/c_api/airglyph.h DESTINATION sdk)
install(FILES ../README.md ../CHANGELOG.md DESTINATION .)
install(FILES ../LICENSE DESTINATION . RENAME LICENSE.txt)
install(DIRECTORY ../docs ../examples DESTINATION .)

# The names that Visual Studio and .NET expect.
set_target_properties(airglyph_shared PROPERTIES PREFIX "" IMPORT_PREFIX "" IMPORT_SUFFIX .lib)

file(GLOB built RELATIVE "${AIRGLYPH_SOURCES}" "${AIRGLYPH_SOURCES}/*")
foreach(package ${built})
    install(FILES "${AIRGLYPH_SOURCES}/${package}/debian/copyright"
        DESTINATION licences RENAME ${package}.txt)
endforeach()
foreach(package fonts-roboto-unhinted gcc-mingw-w64-base libcli11-dev libeigen3-dev
                libglm-dev libstb-dev libtomlplusplus-dev libvulkan-dev mingw-w64-common
                nlohmann-json3-dev)
    file(REAL_PATH "/usr/share/doc/${package}/copyright" copyright)
    install(FILES "${copyright}" DESTINATION licences RENAME ${package}.txt)
endforeach()
file(GLOB boost_copyright /usr/share/doc/libboost1.*-dev/copyright)
install(FILES ${boost_copyright} DESTINATION licences RENAME libboost-dev.txt)
# The texts that those files refer to.
foreach(licence Apache-2.0 GPL-3 LGPL-2.1 MPL-2.0)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
endforeach()
# The LGPL asks that its source go with it.
install(FILES "${AIRGLYPH_SOURCES}/libcsv/libcsv.c" "${AIRGLYPH_SOURCES}/libcsv/csv.h"
    DESTINATION licences/libcsv)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME airglyph-windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
