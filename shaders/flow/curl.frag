#version 330 core
// Vorticity at the cells' corners, in 1/s. Clockwise on screen is positive.

uniform sampler2D velocity;
uniform ivec2 cells;
out vec4 curl;

void main() {
    ivec2 corner = clamp(ivec2(gl_FragCoord.xy), ivec2(1), cells - 1);
    vec2 own = texelFetch(velocity, corner, 0).xy;
    float across = own.y - texelFetch(velocity, corner - ivec2(1, 0), 0).y;
    float down = own.x - texelFetch(velocity, corner - ivec2(0, 1), 0).x;
    curl = vec4((across - down) * float(cells.y));
}
