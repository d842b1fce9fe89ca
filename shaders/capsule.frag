#version 450

layout(location = 0) in vec3 normal;
layout(location = 1) in vec3 to_eye;
layout(location = 2) in vec3 albedo;
layout(location = 0) out vec4 colour;

// The light hangs above the viewer, so ink is lit alike whichever way they face.
void main() {
    vec3 surface = normalize(normal);
    vec3 view = normalize(to_eye);
    vec3 light = normalize(view + vec3(0.0, 0.9, 0.0));
    float diffuse = max(dot(surface, light), 0.0);
    float gloss = pow(max(dot(surface, normalize(light + view)), 0.0), 32.0);
    colour = vec4(albedo * (0.14 + 0.86 * diffuse) + 0.12 * gloss, 1.0);
}
