#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"

// One instance is a Capsule of vr_app/scene/ink.h: positions, with radii in w.
layout(location = 0) in vec4 from;
layout(location = 1) in vec4 to;
layout(location = 2) in vec4 from_colour;
layout(location = 3) in vec4 to_colour;
// A point on the unit sphere, and in w the end that it belongs to.
layout(location = 4) in vec4 sphere;

layout(location = 0) out vec3 normal;
layout(location = 1) out vec3 to_eye;
layout(location = 2) out vec3 albedo;

void main() {
    vec3 span = to.xyz - from.xyz;
    vec3 axis = dot(span, span) > 1e-12 ? normalize(span) : vec3(0.0, 0.0, 1.0);
    vec3 across = normalize(cross(axis, abs(axis.z) < 0.9 ? vec3(0, 0, 1) : vec3(0, 1, 0)));
    normal = mat3(across, cross(axis, across), axis) * sphere.xyz;

    vec4 end = mix(from, to, sphere.w);
    vec3 position = end.xyz + end.w * normal;
    gl_Position = transform * vec4(position, 1.0);
    to_eye = eye - position;
    albedo = to_linear(mix(from_colour.rgb, to_colour.rgb, sphere.w));
}
