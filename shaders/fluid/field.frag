#version 330 core
// Speed, vorticity or pressure through a colour scale, and streamlines over it.
#include "lib/color.glsl"
#include "lib/frame.glsl"
#include "smooth.glsl"

uniform float line_width; // @param 1.3 0.2..6 Width of a streamline, in 720ths of the height

const int STOPS = 9;
uniform vec4 stops[STOPS]; // sRGB.
uniform vec2 range;
uniform sampler2D velocity, field, field_sum;
uniform bool shows_speed, from_mean;
uniform float line_spacing; // Of the field's contours; 0 for none.
in vec2 uv;
out vec4 color;

vec3 scale_color(float value) {
    float place = clamp((value - range.x) / (range.y - range.x), 0.0, 1.0) * float(STOPS - 1);
    int stop = min(int(place), STOPS - 2);
    return mix(stops[stop].rgb, stops[stop + 1].rgb, place - float(stop));
}

// Equal flow passes between any two lines. They thin out where they crowd.
float streamline(float stream, float speed) {
    float gap = line_spacing / max(speed, 1e-9), width = min(line_width / 720.0, 0.3 * gap);
    float away = abs(fract(stream / line_spacing) - 0.5) * gap;
    float sharp = clamp((0.5 * width - away) / frame.pixel + 0.5, 0.0, min(width / frame.pixel, 1.0));
    return mix(width / gap, sharp, smoothstep(1.5, 3.0, gap / frame.pixel));
}

void main() {
    ivec2 cells = textureSize(velocity, 0);
    bool at_corners = textureSize(field, 0) != cells;
    float value = textureLod(field, at_corners ? among_corners(field, uv) : uv, 0.0).x;
    if (from_mean)
        value -= texelFetch(field_sum, ivec2(0), 0).x / float(cells.x * cells.y);
    float speed = length(textureLod(velocity, uv, 0.0).xy);
    vec3 shown = scale_color(shows_speed ? speed : value);
    if (line_spacing > 0.0)
        shown = mix(shown, vec3(1.0), 0.8 * streamline(value, speed));
    color = paint(srgb_to_linear(shown), 1.0);
}
