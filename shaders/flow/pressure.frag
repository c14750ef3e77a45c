#version 330 core
// Unpacks a potential and turns it into pressure.
#include "multigrid/packing.glsl"

uniform sampler2D potential;
uniform float scale;
out vec4 pressure;

void main() {
    pressure = vec4(scale * fetch_cell(potential, ivec2(gl_FragCoord.xy)), 0.0, 0.0, 0.0);
}
