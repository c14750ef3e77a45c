#version 330 core
#include "lib/color.glsl"

layout(location = 0) in vec4 box;  // Centre and half size, in pixels.
layout(location = 1) in vec3 form; // Direction and corner radius; or a glyph's atlas corner and -1.
layout(location = 2) in vec4 ink;

uniform vec2 target_size;
uniform bool on_window;

out vec2 local;
flat out vec2 half_size;
flat out vec3 shape_form;
flat out vec4 color;

void main() {
    bool is_glyph = form.z < 0.0;
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec2 along = is_glyph ? vec2(1.0, 0.0) : form.xy;
    local = corner * (box.zw + (is_glyph ? 0.0 : 1.0));
    half_size = box.zw;
    shape_form = form;
    color = vec4(on_window ? ink.rgb : srgb_to_linear(ink.rgb), 1.0) * ink.a;

    vec2 position = box.xy + along * local.x + vec2(-along.y, along.x) * local.y;
    vec2 clip = position / target_size * 2.0 - 1.0;
    gl_Position = vec4(clip.x, on_window ? -clip.y : clip.y, 0.0, 1.0);
}
