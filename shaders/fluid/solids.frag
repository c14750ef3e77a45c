#version 330 core
// The obstacle and the painted walls, with a bevelled edge.
#include "lib/frame.glsl"
#include "corners.glsl"

uniform vec3 solid_color; // @param #c9d1e0 Colour of obstacles and walls

uniform sampler2D distances; // In cells.
in vec2 uv;
out vec4 color;

void main() {
    float rows = float(textureSize(distances, 0).y - 1);
    float outside = textureLod(distances, among_corners(distances, uv), 0.0).x / rows;
    vec2 slope = vec2(dFdx(outside), dFdy(outside)) / frame.pixel;
    float cover = clamp(0.5 - outside / frame.pixel, 0.0, 1.0);
    float bevel = smoothstep(-0.006, 0.0, outside);
    color = paint(solid_color * (0.75 - 0.25 * bevel * (1.0 + slope.x + slope.y)), cover);
}
