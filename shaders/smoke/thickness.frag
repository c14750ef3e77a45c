#version 330 core

uniform sampler2D puff;

in vec2 uv;
flat in vec4 thickness;

out vec4 result;

void main() {
    result = texture(puff, uv).a * thickness;
}
