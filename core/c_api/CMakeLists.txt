target_include_directories(airglyph_c_api INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(airglyph_c_api PROPERTIES CXX_VISIBILITY_PRESET default)  # See exports.map.

add_library(airglyph_shared SHARED $<TARGET_OBJECTS:airglyph_c_api>)
target_link_libraries(airglyph_shared PRIVATE airglyph_formats)
target_link_options(airglyph_shared PRIVATE
    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map,--as-needed,--no-undefined")
set_target_properties(airglyph_shared PROPERTIES
    EXPORT_NAME airglyph VERSION ${PROJECT_VERSION} SOVERSION 0)

# What a program that links the static library needs besides, whatever its own language.
set(AIRGLYPH_STATIC_NEEDS -lfmt -lsimdjson -lhwy -lzip -lpugixml -lcsv -lgomp -lstdc++ -lm -pthread
    CACHE INTERNAL "")
get_target_property(objects airglyph_c_api AIRGLYPH_FOLDERS)
list(TRANSFORM objects REPLACE "core/(.*)" "$<TARGET_OBJECTS:airglyph_\\1>")
add_library(airglyph_static STATIC ${objects})
target_link_libraries(airglyph_static INTERFACE ${AIRGLYPH_STATIC_NEEDS})
set_target_properties(airglyph_static PROPERTIES EXPORT_NAME static)

foreach(library airglyph_shared airglyph_static)
    set_target_properties(${library} PROPERTIES
        OUTPUT_NAME airglyph
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
        ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
endforeach()
