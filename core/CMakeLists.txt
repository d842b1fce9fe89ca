add_library(airglyph_core STATIC
    built_in.cpp
    parallel.cpp
    sketch.cpp
    evaluate/breakdown.cpp
    evaluate/evaluation.cpp
    evaluate/evaluation_page.cpp
    evaluate/evaluation_tables.cpp
    evaluate/pools.cpp
    evaluate/significance.cpp
    evaluate/statistics.cpp
    evaluate/trials.cpp
    features/features.cpp
    features/mend_times.cpp
    features/smooth.cpp
    features/summary.cpp
    files/append_file.cpp
    files/draft.cpp
    files/line_reader.cpp
    files/output.cpp
    formats/csv_rows.cpp
    formats/delimited.cpp
    formats/dollar_xml.cpp
    formats/exporter.cpp
    formats/features_csv.cpp
    formats/gltf.cpp
    formats/inputs.cpp
    formats/point_table.cpp
    formats/points_csv.cpp
    formats/repeats.cpp
    formats/session_sketches.cpp
    formats/sketch_jsonl_read.cpp
    formats/sketch_jsonl_write.cpp
    formats/table_layout.cpp
    formats/tilt.cpp
    geometry/canvas.cpp
    geometry/resample.cpp
    inspect/inspection.cpp
    inspect/inspection_report.cpp
    json/json_text.cpp
    platform/platform_${AIRGLYPH_PLATFORM}.cpp
    recognizers/dollar_n/dollar_n.cpp
    recognizers/dollar_n/kernels.cpp
    recognizers/dollar_n/path.cpp
    recognizers/dollar_n/path_table.cpp
    recognizers/dollar_n/route_search.cpp
    recognizers/field/example.cpp
    recognizers/field/field.cpp
    recognizers/field/kernels.cpp
    recognizers/field/matcher.cpp
    recognizers/field/shape.cpp
    recognizers/point_cloud/kernels.cpp
    recognizers/point_cloud/point_cloud.cpp
    recognizers/recognizer.cpp
    recognizers/registry.cpp
    recognizers/template_set.cpp
    report/chart.cpp
    report/html.cpp
    report/table.cpp
    session/attempt_sketch.cpp
    session/history.cpp
    session/history_reader.cpp
    session/session_log.cpp
    session/trial_id.cpp
    study/plan.cpp
    study/progress.cpp
    study/study_file.cpp
    study/toml_table.cpp)
airglyph_embed(airglyph_core report_style "${PROJECT_SOURCE_DIR}/assets/report.css")
airglyph_embed(airglyph_core ten_sketches "${PROJECT_SOURCE_DIR}/assets/ten-sketches.jsonl")
airglyph_embed(airglyph_core variants "${PROJECT_SOURCE_DIR}/assets/variants.jsonl")
target_include_directories(airglyph_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(airglyph_core PUBLIC AIRGLYPH_VERSION="${PROJECT_VERSION}")
target_link_libraries(airglyph_core
    PUBLIC lib::fmt lib::glm lib::simdjson Threads::Threads
    PRIVATE lib::boost lib::csv lib::eigen lib::gltf lib::highway lib::nlohmann lib::pugixml
            lib::toml lib::zip OpenMP::OpenMP_CXX $<$<PLATFORM_ID:Windows>:winmm>)

add_subdirectory(c_api)
