#version 330 core
// The benchmark's yardstick: the least that a pass over a grid of heights and velocities can do.

uniform sampler2D grid;
in vec2 uv;
out vec2 cell;

void main() {
    cell = textureLod(grid, uv, 0.0).xy;
}
