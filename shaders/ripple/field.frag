#version 330 core
// Height, the amplitude that the intensity implies, and signed wave speed.
#include "unpack.glsl"

uniform sampler2D intensities;
out vec4 field;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    float amplitude = sqrt(2.0 * cell_value(intensities, cell));
    field = clamp(vec4(height_at(cell), amplitude, 0.0, signed_speed_at(cell)), -HALF_FLOAT_LIMIT,
                  HALF_FLOAT_LIMIT);
}
