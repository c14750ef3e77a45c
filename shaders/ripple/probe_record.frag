#version 330 core
// Moves the history along by a tick, and adds the newest height.
#include "wave/cells.glsl"

uniform sampler2D history;
uniform sampler2D heights;
uniform ivec2 cell;
out float height;

void main() {
    int later = int(gl_FragCoord.x) + 1;
    height = later < textureSize(history, 0).x ? texelFetch(history, ivec2(later, 0), 0).r
                                               : cell_value(heights, cell);
}
