#version 330 core
// A Gaussian along one axis. Linear filtering spreads each tap over its neighbours.

uniform sampler2D source;
uniform vec2 deviation; // As a share of the texture.

in vec2 uv;
out vec4 color;

void main() {
    vec2 near = 0.55 * deviation, far = 1.7 * deviation;
    color = 0.37 * (texture(source, uv - near) + texture(source, uv + near)) +
            0.13 * (texture(source, uv - far) + texture(source, uv + far));
}
