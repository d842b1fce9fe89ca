#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"

// Dear ImGui's vertices, placed straight into the scene so that text is resampled only once.
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 atlas_position;
layout(location = 2) in vec4 srgb;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 tint;

void main() {
    gl_Position = transform * vec4(position, 0.0, 1.0);
    uv = atlas_position;
    tint = vec4(to_linear(srgb.rgb), srgb.a);
}
