#version 330 core
#include "lib/frame.glsl"

uniform sampler2D dye; // Colour times amount, and the amount.
uniform float strength;

in vec2 uv;
out vec4 color;

void main() {
    vec4 here = max(texture(dye, uv), 0.0);
    // Squaring the amount keeps thin dye from veiling the scene.
    color = emit(here.rgb / max(here.a, 1e-4), strength * here.a * here.a);
}
