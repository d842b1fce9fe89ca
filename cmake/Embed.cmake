# airglyph_embed(TARGET NAME FILE) compiles FILE into TARGET. The generated header
# "embedded/NAME.h" declares `std::string_view airglyph::embedded::NAME()`.
if(CMAKE_SCRIPT_MODE_FILE)
    file(READ "${INPUT}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    file(WRITE "${OUTPUT}" "#include \"embedded/${NAME}.h\"
std::string_view airglyph::embedded::${NAME}() {
    alignas(4) static const char bytes[] = \"${bytes}\";  // SPIR-V is read as 32-bit words
    return {bytes, sizeof bytes - 1};
}
")
    return()
endif()

function(airglyph_embed target name file)
    set(stem "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}")
    file(CONFIGURE OUTPUT "${stem}.h" CONTENT "#pragma once
#include <string_view>
namespace airglyph::embedded { std::string_view ${name}(); }
")
    add_custom_command(
        OUTPUT "${stem}.cpp"
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DOUTPUT=${stem}.cpp" "-DNAME=${name}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS "${file}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        VERBATIM)
    target_sources(${target} PRIVATE "${stem}.cpp")
    set_source_files_properties("${stem}.cpp" PROPERTIES
        SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -Wno-overlength-strings)
    target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()
