#version 330 core
// Widens the centre lines that draw/ribbons.c streams.
#include "lib/frame.glsl"

layout(location = 0) in vec4 line; // The centre, then the direction toward the tail.
layout(location = 1) in vec2 push; // Sideways and along the line: -1, 0 or 1.
layout(location = 2) in vec4 traits;

out Ribbon {
    vec2 offset;
    float half_width, along;
    flat float shade, strength;
} ribbon;

void main() {
    ribbon.half_width = traits.x;
    ribbon.along = traits.y;
    ribbon.shade = traits.z;
    ribbon.strength = traits.w;
    ribbon.offset = push * (traits.x + frame.pixel);
    vec2 sideways = vec2(-line.w, line.z);
    gl_Position = world_to_clip(line.xy + sideways * ribbon.offset.x + line.zw * ribbon.offset.y);
}
