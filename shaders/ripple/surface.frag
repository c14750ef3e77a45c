#version 330 core
// The slope of the solved waves (xy), how far the swell has raised the water (z), and the signed
// wave speed (w). The swell is only drawn: it is no part of the simulation.
#include "lib/frame.glsl"
#include "ripple/unpack.glsl"

uniform float relief;     // @param 1.6 0..8 World units that the water rises for each unit of height
uniform float swell;      // @param 1 0..3 Steepness of the slow waves that are always there
uniform float swell_size; // @param 190 40..600 Length of the longest of them
uniform float swell_seconds;
uniform float swell_phase; // 0 to 1, over `swell_seconds`.
in vec2 uv;
out vec4 surface;

const float TAU = 6.2831853, GOLDEN_ANGLE = 2.3999632;
const int SWELL_WAVES = 11;
const float STEEPEST = 0.7;

vec2 swell_slope(vec2 position) {
    // Bending the crests keeps so few waves from making a lattice.
    position += 0.16 * sin(position.yx * vec2(1.9, 1.5) + vec2(0.7, 2.1));
    vec2 slope = vec2(0.0);
    for (int i = 0; i < SWELL_WAVES; i++) {
        float wavenumber = pow(1.14, float(i)), heading = GOLDEN_ANGLE * float(i);
        vec2 direction = vec2(cos(heading), sin(heading));
        // In deep water, frequency goes as the root of the wavenumber.
        float cycles = floor(0.2 * swell_seconds * sqrt(wavenumber));
        float turns = wavenumber * dot(direction, position) - fract(cycles * swell_phase);
        slope += direction * cos(TAU * turns + heading * heading) / wavenumber;
    }
    return 0.062 * slope;
}

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec2 rise = vec2(height_at(cell + ivec2(1, 0)) - height_at(cell - ivec2(1, 0)),
                     height_at(cell + ivec2(0, 1)) - height_at(cell - ivec2(0, 1)));
    vec2 slope = relief * rise * float(last_cell.y + 1) / (2.0 * frame.world.y);
    slope *= inversesqrt(1.0 + dot(slope, slope) / (STEEPEST * STEEPEST));
    surface = vec4(slope, 0.0, signed_speed_at(cell));
    vec2 slow = swell * swell_slope((uv - 0.5) * frame.world / swell_size);
    surface.xy += slow;
}
