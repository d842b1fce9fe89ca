#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"

layout(location = 0) out vec3 sight;

// One triangle covers the view. `transform` takes clip space to directions in the world.
void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    gl_Position = vec4(corner, 1.0, 1.0);
    sight = (transform * vec4(corner, 0.0, 1.0)).xyz;
}
