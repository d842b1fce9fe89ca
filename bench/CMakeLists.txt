add_executable(route_search_bench EXCLUDE_FROM_ALL route_search.cpp)
target_link_libraries(route_search_bench PRIVATE airglyph_formats)

# The yardstick gets every advantage that the compiler can give it on this machine.
add_executable(baseline_bench EXCLUDE_FROM_ALL baseline.cpp)
target_compile_options(baseline_bench PRIVATE -O3 -march=native -ffp-contract=fast)
target_link_libraries(baseline_bench PRIVATE airglyph_formats)

add_executable(library_bench library.cpp)
target_link_libraries(library_bench PRIVATE airglyph_c_api airglyph_formats)

if(AIRGLYPH_VR)
    add_executable(frames_bench frames.cpp)
    target_link_libraries(frames_bench PRIVATE airglyph_activities airglyph_render allocation_counter)
endif()
