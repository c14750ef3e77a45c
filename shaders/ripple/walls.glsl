#include "lib/frame.glsl"
#include "wall_color.glsl"

// Lays walls over a picture, from the filtered signed wave speed.
vec4 with_walls(vec4 picture, float signed_speed) {
    float cover = clamp(0.5 - signed_speed / max(fwidth(signed_speed), 1e-3), 0.0, 1.0);
    return mix(picture, paint(wall_color, 1.0), cover);
}
