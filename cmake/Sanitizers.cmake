# AIRGLYPH_SANITIZE is "address", with UBSan and libFuzzer's coverage, or "thread".
if(AIRGLYPH_SANITIZE STREQUAL address)
    add_compile_options(-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
elseif(AIRGLYPH_SANITIZE STREQUAL thread)
    add_compile_options(-fsanitize=thread)
    # Linked statically, its operator new would clash with the one that counts allocations.
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=lib/linux
                    OUTPUT_VARIABLE CMAKE_BUILD_RPATH OUTPUT_STRIP_TRAILING_WHITESPACE)
    add_link_options(-fsanitize=thread -shared-libsan)
else()
    return()
endif()
add_compile_options(-O1 -gline-tables-only -fno-omit-frame-pointer -Wno-deprecated-declarations)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
