#version 330 core
// The benchmark's yardstick: the least that a pass over a grid of heights and velocities can do.

uniform sampler2D grid;
out vec2 cell;

void main() {
    cell = texelFetch(grid, ivec2(gl_FragCoord.xy), 0).xy;
}
