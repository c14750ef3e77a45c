#version 330 core
#include "lib/ribbon.glsl"

uniform float tail_strength; // @param 1 0..8 Strength of the tails

out vec4 color;

void main() {
    float left = 1.0 - clamp(ribbon.along, 0.0, 1.0);
    vec4 light = emit(palette_ramp(ribbon.shade), tail_strength * left);
    color = ribbon_coverage() * ribbon.strength * light;
}
