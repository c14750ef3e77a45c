#version 330 core
// The slope of slow waves that are always there. They are only drawn, and no part of the simulation.
#include "lib/frame.glsl"
#include "lib/maths.glsl"

uniform float swell;      // @param 1 0..3 Steepness of the slow waves that are always there
uniform float swell_size; // @param 135 40..600 Length of the longest of them, in world units
uniform float swell_seconds;
uniform float swell_phase; // 0 to 1, over `swell_seconds`.
in vec2 uv;
out vec2 slope;

const float GOLDEN_ANGLE = 2.3999632;
const int WAVES = 11;
const float STEEPNESS = 0.062, SLOWEST_HERTZ = 0.2;

void main() {
    vec2 position = (uv - 0.5) * frame.world / swell_size;
    // Bending the crests keeps so few waves from making a lattice.
    position += 0.16 * sin(position.yx * vec2(1.9, 1.5) + vec2(0.7, 2.1));
    slope = vec2(0.0);
    for (int i = 0; i < WAVES; i++) {
        float wavenumber = pow(1.14, float(i)), heading = GOLDEN_ANGLE * float(i);
        vec2 direction = direction_at(heading);
        // In deep water, frequency goes as the root of the wavenumber.
        float cycles = floor(SLOWEST_HERTZ * swell_seconds * sqrt(wavenumber));
        float turns = wavenumber * dot(direction, position) - fract(cycles * swell_phase);
        slope += direction * cos(TAU * turns + heading * heading) / wavenumber;
    }
    slope *= swell * STEEPNESS;
}
