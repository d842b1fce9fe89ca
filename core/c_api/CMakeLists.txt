add_library(airglyph_c_api OBJECT boundary.cpp geometry.cpp recognizers.cpp)
target_link_libraries(airglyph_c_api PRIVATE airglyph_core)
target_include_directories(airglyph_c_api INTERFACE .)
set_target_properties(airglyph_c_api PROPERTIES CXX_VISIBILITY_PRESET default)  # See exports.map.

add_library(airglyph_shared SHARED $<TARGET_OBJECTS:airglyph_c_api>)
target_link_libraries(airglyph_shared PRIVATE airglyph_core)
target_link_options(airglyph_shared PRIVATE
    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map,--as-needed,--no-undefined")
set_target_properties(airglyph_shared PROPERTIES
    EXPORT_NAME airglyph VERSION ${PROJECT_VERSION} SOVERSION 0)

# What a program that links the static library needs besides, whatever its own language.
set(AIRGLYPH_STATIC_NEEDS -lfmt -lsimdjson -lhwy -lzip -lpugixml -lcsv -lgomp -lstdc++ -lm -pthread
    CACHE INTERNAL "")
add_library(airglyph_static STATIC $<TARGET_OBJECTS:airglyph_c_api> $<TARGET_OBJECTS:airglyph_core>)
target_link_libraries(airglyph_static INTERFACE ${AIRGLYPH_STATIC_NEEDS})
set_target_properties(airglyph_static PROPERTIES EXPORT_NAME static)

foreach(library airglyph_shared airglyph_static)
    set_target_properties(${library} PROPERTIES
        OUTPUT_NAME airglyph
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
        ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
endforeach()
