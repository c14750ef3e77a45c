#version 330 core
// A running mean of the squared height.

uniform sampler2D heights;
uniform sampler2D intensities;
uniform float share;
out vec4 intensity;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec4 height = texelFetch(heights, texel, 0);
    intensity = mix(texelFetch(intensities, texel, 0), height * height, share);
}
