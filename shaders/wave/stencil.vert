#version 330 core
// Covers the target, and hands the rules on to stencil.glsl. llvmpipe reads a flat input much
// faster than a uniform, which in so short a shader is a fifth of the time.

uniform vec2 grid_texel_size;
uniform float grid_columns;
uniform vec3 rules; // Coupling, stiffness and damping.

flat out vec2 texel_size;
flat out float columns, coupling, stiffness, damping;

void main() {
    texel_size = grid_texel_size;
    columns = grid_columns;
    coupling = rules.x;
    stiffness = rules.y;
    damping = rules.z;
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0);
}
