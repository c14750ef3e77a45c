#version 330 core
// A dot on each cell, sized by its height. An instance is a row, with six vertices to a dot.
#include "lib/frame.glsl"
#include "wall_color.glsl"

uniform sampler2D cells;
uniform float dot_radius; // @param 0.4 0..1 Radius of a dot at rest, in cells
uniform float dot_swing;  // @param 0.3 0..2 Radius that a dot gains for each unit of height

out vec2 offset;
flat out float radius;
flat out vec3 color;

const float LARGEST_RADIUS = 8.0; // In cells.

void main() {
    ivec2 cell = ivec2(gl_VertexID / 6, gl_InstanceID);
    vec2 spacing = frame.world / vec2(textureSize(cells, 0));
    vec4 field = texelFetch(cells, cell, 0);
    radius = spacing.y * min(abs(dot_radius + dot_swing * field.x), LARGEST_RADIUS);
    color = field.w < 0.0 ? wall_color : palette_ramp(0.5 + 0.5 * field.x) * field.w;

    int corner = gl_VertexID % 6;
    corner = corner < 3 ? corner : corner - 2;
    offset = (vec2(corner & 1, corner >> 1) * 2.0 - 1.0) * (radius + frame.pixel);
    gl_Position = world_to_clip((vec2(cell) + 0.5) * spacing + offset);
}
