#version 330 core
// The height and intensity views.
#include "color_scale.glsl"
#include "walls.glsl"

uniform sampler2D cells;
uniform float crests; // @param 0.2 0..1 How much the moving waves show in the intensity view
in vec2 uv;
out vec4 result;

const float SLOW_WATER_VEIL = 0.55;

void main() {
    vec4 field = texture(cells, uv);
    vec4 waves = shows_intensity ? intensity_color(mix(field.y, field.x, crests) / range)
                                 : height_color(field.x / range);
    vec4 slow_water = paint(wall_color, SLOW_WATER_VEIL * min(1.0 - field.w, 0.5));
    result = with_walls(waves + slow_water * (1.0 - waves.a), field.w);
}
