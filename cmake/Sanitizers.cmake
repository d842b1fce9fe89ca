# AIRGLYPH_SANITIZE is "address", with UBSan and libFuzzer's coverage, or "thread".
if(AIRGLYPH_SANITIZE STREQUAL address)
    add_compile_options(-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
elseif(AIRGLYPH_SANITIZE STREQUAL thread)
    add_compile_options(-fsanitize=thread)
    # Its operator new would clash with the one that counts allocations.
    add_link_options(-fsanitize=thread -fno-sanitize-link-c++-runtime)
else()
    return()
endif()
add_compile_options(-O1 -gline-tables-only -fno-omit-frame-pointer -Wno-deprecated-declarations)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
