#version 330 core
#include "card.glsl"
#include "color_scale.glsl"

out vec4 result;

void main() {
    float along = position.x / content.z;
    vec4 color = shows_intensity ? intensity_color(along) : height_color(2.0 * along - 1.0);
    vec3 as_seen = color.rgb + frame.background * (1.0 - color.a);
    result = mix(card(), paint(as_seen, 1.0), coverage(outside_content(vec2(0.0), 2.0)));
}
