#version 330 core

uniform sampler2D small_picture;

in vec2 uv;
out vec4 fragment;

void main() {
    fragment = texture(small_picture, uv);
}
