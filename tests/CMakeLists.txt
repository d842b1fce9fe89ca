add_library(test_main STATIC support/main.cpp)
target_link_libraries(test_main PUBLIC lib::doctest)

add_library(allocation_counter OBJECT support/allocations.cpp)
target_include_directories(allocation_counter PRIVATE "${PROJECT_SOURCE_DIR}")

function(add_unit_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
    add_executable(${name}_tests ${arg_SOURCES})
    target_link_libraries(${name}_tests PRIVATE test_main ${arg_LINK})
    target_compile_options(${name}_tests PRIVATE -O1)  # Builds in half the time.
    add_test(NAME ${name} COMMAND ${name}_tests)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

# Tests of the program as users run it. Those marked "full" are left to the test named "slow".
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)
function(add_program_tests name)
    list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/end_to_end/" OUTPUT_VARIABLE files)
    add_test(NAME ${name} COMMAND "${PYTEST}" -m "not full" ${files})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 1800 ENVIRONMENT "AIRGLYPH_BUILD=${PROJECT_BINARY_DIR};PYTHONDONTWRITEBYTECODE=1")
endfunction()

add_unit_tests(core
    SOURCES
        core/canvas_test.cpp
        core/features_test.cpp
        core/field_test.cpp
        core/files_test.cpp
        core/history_test.cpp
        core/n_protractor_test.cpp
        core/recognizers_test.cpp
        core/session_log_test.cpp
        core/sketch_jsonl_test.cpp
        core/study_test.cpp
    LINK airglyph_formats lib::highway)
add_test(NAME slow_core COMMAND core_tests --test-suite=full --no-skip)
set_tests_properties(slow_core PROPERTIES LABELS full)
add_unit_tests(c_api SOURCES core/c_api_test.cpp LINK airglyph_c_api airglyph_formats allocation_counter)
if(TARGET lib::rapidcheck)  # Not in a cross-build.
    add_unit_tests(properties
        SOURCES core/properties_test.cpp LINK airglyph_formats lib::highway lib::rapidcheck)
    set_tests_properties(properties PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endif()
add_program_tests(libraries test_layers.py test_libraries.py)
add_program_tests(accuracy test_accuracy.py)
add_program_tests(data_commands
    test_data_commands.py test_evaluate.py test_formats.py test_limits.py
    test_reference_answers.py test_significance.py)

if(NOT AIRGLYPH_VR)
    return()
endif()

add_unit_tests(app
    SOURCES
        vr_app/both_hands_test.cpp
        vr_app/capture_faults_test.cpp
        vr_app/drawing_test.cpp
        vr_app/mouse_hand_test.cpp
        vr_app/recording_test.cpp
        vr_app/sampling_test.cpp
        vr_app/study_run_test.cpp
        vr_app/teaching_test.cpp
    LINK airglyph_activities)
add_unit_tests(renderer SOURCES vr_app/renderer_test.cpp LINK airglyph_render)
add_unit_tests(frames SOURCES vr_app/steady_frame_test.cpp LINK airglyph_activities airglyph_render allocation_counter)
add_test(NAME validated_frames COMMAND frames_tests)
# Mesa's software driver leaks, and is unloaded before a suppression could name it.
set_tests_properties(renderer frames validated_frames PROPERTIES
    ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0"
    FAIL_REGULAR_EXPRESSION "Validation Error")
set_property(TEST renderer validated_frames
    APPEND PROPERTY ENVIRONMENT VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation)

add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL fuzz/app.cpp fuzz/main.cpp fuzz/readers.cpp)
target_link_libraries(fuzz_targets PUBLIC airglyph_analysis airglyph_activities lib::zip)
if(AIRGLYPH_SANITIZE STREQUAL address)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()

add_library(xr_faults MODULE headless_vr/faults.cpp)
target_link_libraries(xr_faults PRIVATE lib::openxr ${CMAKE_DL_LIBS})
# Preloaded, so its functions must be seen from outside.
set_target_properties(xr_faults PROPERTIES CXX_VISIBILITY_PRESET default)
add_program_tests(studies
    test_collect.py test_damaged_logs.py test_motion.py test_participants.py test_repeats.py)
add_program_tests(desktop test_start_up.py test_desktop.py test_teaching.py)
add_program_tests(headset test_headset.py test_headset_faults.py test_headset_study.py)

add_test(NAME slow COMMAND "${PYTEST}" -m full "${CMAKE_CURRENT_SOURCE_DIR}/end_to_end")
get_test_property(headset ENVIRONMENT environment)
set_tests_properties(slow PROPERTIES LABELS full TIMEOUT 21600 ENVIRONMENT "${environment}")
