#version 330 core
#include "lib/frame.glsl"

uniform float glow; // @param 1 0..1 Whether particles cover each other (0) or add their light (1)

uniform float spark; // @param 2 0..10 How much brighter a particle is than the start of its tail

uniform float faintest; // What an exponential fade would still have at the tail's end.

in vec2 offset;
flat in vec3 extent;
flat in vec4 color;

out vec4 result;

void main() {
    float along = clamp(offset.x, 0.0, extent.x);
    float distance_to_path = length(vec2(offset.x - along, offset.y));
    float coverage = clamp((extent.y - distance_to_path) / frame.pixel + 0.5, 0.0, 1.0);
    float remaining = max(pow(faintest, along / extent.z) - faintest, 0.0) / (1.0 - faintest);
    float head = max(1.0 - along / (6.0 * extent.y), 0.0);
    float shown = color.a * coverage * remaining * (1.0 + spark * head);
    result = mix(paint(color.rgb, min(shown, 1.0)), emit(color.rgb, shown), glow);
}
