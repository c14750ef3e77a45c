#version 330 core
// A window's rows run upward, and its alpha is premultiplied.

uniform sampler2D picture;
uniform vec4 viewport;
uniform float bar_alpha;

in vec2 uv;
out vec4 fragment;

void main() {
    vec2 place = (vec2(uv.x, 1.0 - uv.y) - viewport.xy) / viewport.zw;
    vec4 color = textureLod(picture, place, 0.0);
    fragment = place == clamp(place, 0.0, 1.0) ? vec4(color.rgb * color.a, color.a)
                                               : vec4(0.0, 0.0, 0.0, bar_alpha);
}
