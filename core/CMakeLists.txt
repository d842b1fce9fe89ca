# Computation alone: no files, no operating system, no OpenMP.
airglyph_layer(base PUBLIC lib::fmt)
airglyph_layer(sketch USES base PUBLIC lib::glm PRIVATE lib::eigen)
airglyph_layer(features USES sketch)
airglyph_layer(recognizers USES sketch PRIVATE lib::highway Threads::Threads)

airglyph_layer(system USES base
    PUBLIC Threads::Threads PRIVATE OpenMP::OpenMP_CXX $<$<PLATFORM_ID:Windows>:winmm>)
airglyph_layer(json USES system PUBLIC lib::glm lib::simdjson PRIVATE lib::nlohmann)
airglyph_layer(session USES json recognizers)
airglyph_layer(formats USES features session
    PRIVATE lib::csv lib::gltf lib::nlohmann lib::pugixml lib::toml lib::zip)
airglyph_layer(analysis USES formats PRIVATE lib::boost)

target_compile_definitions(airglyph_base PUBLIC AIRGLYPH_VERSION="${PROJECT_VERSION}")
airglyph_embed(airglyph_formats ten_sketches "${PROJECT_SOURCE_DIR}/assets/ten-sketches.jsonl")
airglyph_embed(airglyph_formats variants "${PROJECT_SOURCE_DIR}/assets/variants.jsonl")
airglyph_embed(airglyph_analysis report_style "${PROJECT_SOURCE_DIR}/assets/report.css")

airglyph_layer(c_api USES formats)
add_subdirectory(c_api)
