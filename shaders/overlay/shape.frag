#version 330 core

uniform sampler2D atlas;

in vec2 local;
flat in vec2 half_size;
flat in vec3 shape_form;
flat in vec4 color;
out vec4 fragment;

void main() {
    float radius = shape_form.z;
    if (radius < 0.0) {
        fragment = color * texelFetch(atlas, ivec2(shape_form.xy + half_size + local), 0).r;
        return;
    }
    vec2 beyond = abs(local) - half_size + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    fragment = color * clamp(0.5 - outside, 0.0, 1.0);
}
