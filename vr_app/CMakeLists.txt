# The app's behaviour, on plain data: it cannot reach OpenXR or Vulkan.
airglyph_layer(scene USES sketch system PRIVATE lib::stb)
airglyph_layer(input USES scene session)
airglyph_layer(capture USES input)
airglyph_layer(ui USES capture)
airglyph_layer(app USES ui)
airglyph_layer(activities USES app formats)
airglyph_layer(run USES activities)

find_program(GLSLANG glslangValidator REQUIRED)
file(GLOB_RECURSE font_files /usr/share/fonts/Roboto-Medium.ttf)
list(POP_FRONT font_files found_font)
set(AIRGLYPH_FONT "${found_font}" CACHE FILEPATH "The TrueType font of the panels")
if(NOT EXISTS "${AIRGLYPH_FONT}")
    unset(AIRGLYPH_FONT CACHE)
    message(FATAL_ERROR "Install the Roboto fonts, or set AIRGLYPH_FONT to a TrueType file")
endif()

# Vulkan is loaded at run time, so that the data subcommands work without it.
airglyph_layer(render USES scene PUBLIC lib::vulkan PRIVATE lib::imgui ${CMAKE_DL_LIBS})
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

airglyph_layer(desktop USES input render PRIVATE lib::glfw)
airglyph_layer(xr USES desktop PUBLIC lib::openxr)
target_compile_definitions(airglyph_desktop PRIVATE GLFW_INCLUDE_NONE)
target_precompile_headers(airglyph_desktop PRIVATE render/vulkan.h)
target_precompile_headers(airglyph_xr PRIVATE render/vulkan.h)
