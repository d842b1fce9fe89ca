# airglyph_layer(NAME [USES layer...] [PUBLIC library...] [PRIVATE library...]) makes the target
# airglyph_NAME of all the code in the folder NAME. Its build fails if that code includes a header
# of a folder that it does not use, directly or through another. A layer must be declared before
# it is used, so no two can include each other.
if(CMAKE_SCRIPT_MODE_FILE)
    list(JOIN ALLOWED "|" allowed)
    foreach(file IN LISTS FILES)
        file(STRINGS "${file}" includes REGEX "^# *include +(\"|<(cli|core|python|tests|vr_app)/)")
        list(FILTER includes EXCLUDE REGEX "\"(${allowed}|embedded)/[^.]*\\.h\"")
        foreach(line IN LISTS includes)
            message(SEND_ERROR "${file}: ${line} is not from this layer or one beneath it")
        endforeach()
    endforeach()
    return()
endif()

function(airglyph_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    file(RELATIVE_PATH allowed "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
    list(TRANSFORM arg_USES PREPEND airglyph_)
    foreach(used IN LISTS arg_USES)
        get_target_property(beneath ${used} AIRGLYPH_FOLDERS)
        list(APPEND allowed ${beneath})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    add_custom_command(
        OUTPUT ${name}.checked
        COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" "-DALLOWED=${allowed}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMAND "${CMAKE_COMMAND}" -E touch ${name}.checked
        DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        VERBATIM)

    list(FILTER files EXCLUDE REGEX "_${AIRGLYPH_OTHER_PLATFORM}\\.cpp$")
    add_library(airglyph_${name} STATIC ${files} ${name}.checked)
    set_target_properties(airglyph_${name} PROPERTIES AIRGLYPH_FOLDERS "${allowed}")
    target_include_directories(airglyph_${name} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(airglyph_${name} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()
