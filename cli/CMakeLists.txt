add_executable(airglyph
    command.cpp
    console.cpp
    convert.cpp
    data_arguments.cpp
    evaluate.cpp
    features.cpp
    inspect.cpp
    main.cpp
    parallel_writer.cpp
    recognize.cpp)
set_target_properties(airglyph PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(airglyph PRIVATE airglyph_analysis lib::cli11)

if(AIRGLYPH_VR)
    target_sources(airglyph PRIVATE
        app_commands.cpp
        collect.cpp
        demo.cpp
        doctor.cpp
        draw.cpp
        front_end_arguments.cpp
        participant_facts.cpp)
    target_link_libraries(airglyph PRIVATE airglyph_run airglyph_xr)
else()
    target_sources(airglyph PRIVATE app_commands_none.cpp)
endif()
