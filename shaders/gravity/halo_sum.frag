#version 330 core
// Halos add as the screen's own values do, not as light, which makes them run together like drops.
#include "light.glsl"

uniform sampler2D halos;

in vec2 uv;
out vec4 color;

void main() {
    vec4 sum = texture(halos, uv);
    vec4 light = vec4(srgb_to_linear(min(sum.rgb, 1.0)), 0.0);
    vec4 ink = paint(srgb_to_linear(sum.rgb / max(sum.a, 1e-6)), min(sum.a, 1.0));
    color = fade * mix(light, ink, frame.paper);
}
