#version 330 core
#include "stencil.glsl"

uniform sampler2D solution, source;
out vec4 residual;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    residual = texelFetch(source, texel, 0) - stencil_apply(stencil_at(texel), solution, texel);
}
