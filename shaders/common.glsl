// Matches PushConstants in vr_app/render/pipelines.h.
layout(push_constant) uniform PushConstants {
    mat4 transform;
    vec3 eye;
    float floor_height;
};

// Colours are authored in sRGB, and the targets expect linear light.
vec3 to_linear(vec3 srgb) {
    return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}
