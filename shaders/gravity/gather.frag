#version 330 core

in vec2 light;
out vec4 color;

void main() {
    color = vec4(light, 0.0, 0.0);
}
