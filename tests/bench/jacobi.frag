#version 330 core
// The baseline for the fluid's pressure: one plain Jacobi sweep, a cell to a texel.

uniform sampler2D solution, source;
out vec4 swept;

float at(ivec2 cell) {
    return texelFetch(solution, clamp(cell, ivec2(0), textureSize(solution, 0) - 1), 0).x;
}

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    swept = vec4(0.25 * (texelFetch(source, cell, 0).x + at(cell - ivec2(1, 0)) +
                         at(cell + ivec2(1, 0)) + at(cell - ivec2(0, 1)) + at(cell + ivec2(0, 1))));
}
