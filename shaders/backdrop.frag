#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"

layout(location = 0) in vec3 sight;
layout(location = 0) out vec4 colour;

const vec3 zenith = vec3(0.0006, 0.0009, 0.0030);
const vec3 horizon = vec3(0.0075, 0.0120, 0.0290);
const vec3 ground = vec3(0.0030, 0.0042, 0.0085);
const vec3 grid_line = vec3(0.0400, 0.0650, 0.1200);
const float cells_per_metre = 2.0;

void main() {
    float rise = normalize(sight).y;
    float reach = max(eye.y - floor_height, 0.05) / max(-sight.y, 1e-4);
    vec2 cell = (eye.xz + sight.xz * reach) * cells_per_metre;

    // Lines are never drawn thinner than a pixel; they fade instead, so they do not shimmer.
    vec2 pixel = fwidth(cell);
    vec2 width = max(vec2(0.012), pixel);
    vec2 from_line = abs(fract(cell + 0.5) - 0.5);
    vec2 cover = clamp((width - from_line) / pixel, 0.0, 1.0) * 0.012 / width;
    vec3 floor_colour = mix(ground, grid_line, max(cover.x, cover.y));

    vec3 away = rise < 0.0 ? floor_colour : zenith;
    colour = vec4(mix(horizon, away, smoothstep(0.0, 0.35, abs(rise))), 1.0);
}
