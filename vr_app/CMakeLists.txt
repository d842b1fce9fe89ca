# The app's behaviour, on plain data: it cannot reach OpenXR or Vulkan.
add_library(airglyph_app STATIC
    app/analysis.cpp
    app/analyst.cpp
    app/app.cpp
    app/capture.cpp
    app/controls.cpp
    app/free_drawing.cpp
    app/health.cpp
    app/journal.cpp
    app/stage.cpp
    app/tracking_guard.cpp
    desktop/desk_controls.cpp
    desktop/mouse_hand.cpp
    input/recording.cpp
    input/sampling.cpp
    input/simulation.cpp
    scene/ink.cpp
    scene/picture.cpp
    study/participant_folder.cpp
    study/study_panels.cpp
    study/study_run.cpp
    teaching/judges.cpp
    teaching/library.cpp
    teaching/teacher.cpp
    teaching/template_file.cpp
    ui/features_panel.cpp
    ui/guess_panel.cpp
    ui/hints.cpp
    ui/menu_panel.cpp
    ui/saved_panel.cpp
    ui/tint.cpp
    ui/widgets.cpp)
target_link_libraries(airglyph_app PUBLIC airglyph_formats PRIVATE lib::stb)

find_program(GLSLANG glslangValidator REQUIRED)
file(GLOB_RECURSE font_files /usr/share/fonts/Roboto-Medium.ttf)
list(POP_FRONT font_files found_font)
set(AIRGLYPH_FONT "${found_font}" CACHE FILEPATH "The TrueType font of the panels")
if(NOT EXISTS "${AIRGLYPH_FONT}")
    unset(AIRGLYPH_FONT CACHE)
    message(FATAL_ERROR "Install the Roboto fonts, or set AIRGLYPH_FONT to a TrueType file")
endif()

# Vulkan is loaded at run time, so that the data subcommands work without it.
add_library(airglyph_render STATIC
    render/gpu.cpp
    render/memory.cpp
    render/panel_meshes.cpp
    render/panel_painter.cpp
    render/pipelines.cpp
    render/renderer.cpp
    render/studio.cpp
    render/target.cpp
    render/textures.cpp)
target_link_libraries(airglyph_render
    PUBLIC airglyph_app lib::vulkan
    PRIVATE lib::imgui ${CMAKE_DL_LIBS})
target_precompile_headers(airglyph_render PRIVATE render/vulkan.h)
airglyph_embed(airglyph_render panel_font "${AIRGLYPH_FONT}")
foreach(shader backdrop.vert backdrop.frag capsule.vert capsule.frag panel.vert panel.frag)
    set(source "${PROJECT_SOURCE_DIR}/shaders/${shader}")
    string(REPLACE . _ name ${shader})
    add_custom_command(
        OUTPUT ${name}.spv
        COMMAND "${GLSLANG}" --quiet -V "${source}" -o ${name}.spv
        DEPENDS "${source}" "${PROJECT_SOURCE_DIR}/shaders/common.glsl"
        VERBATIM)
    airglyph_embed(airglyph_render ${name} "${CMAKE_CURRENT_BINARY_DIR}/${name}.spv")
endforeach()

add_library(airglyph_front_ends STATIC
    desktop/desktop.cpp
    desktop/window.cpp
    desktop/window_view.cpp
    xr/clock_${AIRGLYPH_PLATFORM}.cpp
    xr/controllers.cpp
    xr/eyes.cpp
    xr/graphics.cpp
    xr/headset.cpp
    xr/mirror.cpp
    xr/openxr.cpp
    xr/runtime.cpp
    xr/session.cpp
    xr/tracker.cpp)
target_compile_definitions(airglyph_front_ends PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(airglyph_front_ends PUBLIC airglyph_render lib::openxr PRIVATE lib::glfw)
target_precompile_headers(airglyph_front_ends PRIVATE render/vulkan.h)
