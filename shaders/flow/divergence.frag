#version 330 core
// The pressure equation's right-hand side, packed for multigrid.
#include "grid.glsl"

uniform sampler2D velocity;
out vec4 source;

float inflow_of(ivec2 cell) {
    return -outflow(velocity, min(cell, cells - 1)) * float(all(lessThan(cell, cells)));
}

void main() {
    ivec2 first = 2 * ivec2(gl_FragCoord.xy);
    source = vec4(inflow_of(first), inflow_of(first + ivec2(1, 0)), inflow_of(first + ivec2(0, 1)),
                  inflow_of(first + 1));
}
