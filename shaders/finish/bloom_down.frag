#version 330 core
#include "blur.glsl"

uniform sampler2D source;

in vec2 uv;
out vec4 glow;

// At 0.75 the taps weigh four texels 1, 3, 3, 1, which does not shimmer as things move.
void main() {
    glow = vec4(blur(source, uv, 0.75), 0.0);
}
