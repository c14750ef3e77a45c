#version 330 core
// A quad that leaves some padding round a box. Lengths are in the overlay's units.

uniform vec2 overlay_size;
uniform vec4 content; // Left, top, width and height.
uniform vec2 padding;
out vec2 position; // From the content's top left.

void main() {
    position = vec2(gl_VertexID & 1, gl_VertexID >> 1) * (content.zw + 2.0 * padding) - padding;
    gl_Position = vec4((content.xy + position) / overlay_size * 2.0 - 1.0, 0.0, 1.0);
}
