#version 330 core
// Stretches a field over a target of any size: a plain one, or with one of the names below a
// staggered velocity, into another such or into the middles of the texels.
#include "sample.glsl"

uniform sampler2D field;
uniform ivec2 cells; // Of the target.
uniform vec2 scale;
in vec2 uv;
out vec4 resampled;

void main() {
    vec2 old_cells = vec2(textureSize(field, 0) - 1);
#if defined(TO_FACES)
    vec2 corner = floor(gl_FragCoord.xy), ratio = old_cells / vec2(cells);
    resampled = (scale * vec2(sample_u_faces(field, (corner + vec2(0.0, 0.5)) * ratio).x,
                              sample_v_faces(field, (corner + vec2(0.5, 0.0)) * ratio).y)).xyxy;
#elif defined(TO_MIDDLES)
    resampled = vec4(scale * sample_velocity(field, uv * old_cells), 0.0, 0.0);
#else
    resampled = textureLod(field, uv, 0.0);
#endif
}
