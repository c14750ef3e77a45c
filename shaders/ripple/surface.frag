#version 330 core
// The slope of the solved waves (xy), and the signed wave speed (w).
#include "lib/frame.glsl"
#include "unpack.glsl"

uniform float relief; // @param 4.5 0..12 World units that the water rises for each unit of height
out vec4 surface;

const float STEEPEST = 0.6;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec2 rise = vec2(height_at(cell + ivec2(1, 0)) - height_at(cell - ivec2(1, 0)),
                     height_at(cell + ivec2(0, 1)) - height_at(cell - ivec2(0, 1)));
    vec2 slope = relief * rise * float(last_cell.y + 1) / (2.0 * frame.world.y);
    slope *= inversesqrt(1.0 + dot(slope, slope) / (STEEPEST * STEEPEST));
    surface = vec4(slope, 0.0, signed_speed_at(cell));
}
