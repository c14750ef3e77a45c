#version 330 core
// Packs the slower of the built and the painted medium. Cells that only pad a row are walls.
#include "wave/cells.glsl"

uniform sampler2D built;
uniform sampler2D painted;
uniform int beach;
out vec4 speeds;

float speed_at(ivec2 cell) {
    ivec2 cells = textureSize(built, 0);
    // A matched layer is stable only where the medium does not change on the way out.
    ivec2 source = clamp(cell, ivec2(beach), cells - 1 - beach);
    return cell.x < cells.x ? min(texelFetch(built, source, 0).r, cell_value(painted, source)) : 0.0;
}

void main() {
    ivec2 first = ivec2(gl_FragCoord.xy) * ivec2(4, 1);
    speeds = vec4(speed_at(first), speed_at(first + ivec2(1, 0)), speed_at(first + ivec2(2, 0)),
                  speed_at(first + ivec2(3, 0)));
}
