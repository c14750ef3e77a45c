// For the vertex shaders of src/draw/sprites.h.
#include "frame.glsl"

// Outside the clip volume: a sprite with every corner here is not drawn.
const vec4 SPRITE_HIDDEN = vec4(2.0, 2.0, 2.0, 1.0);

// Which end of which segment this vertex is: 0, 1, and so on along a strip.
int sprite_joint() {
    return gl_VertexID >> 1;
}

// The side of the strip, -1 or 1.
float sprite_side() {
    return float(gl_VertexID & 1) * 2.0 - 1.0;
}

// A plain sprite's corner, from (-1, -1) to (1, 1).
vec2 sprite_corner() {
    return vec2(float(sprite_joint()) * 2.0 - 1.0, sprite_side());
}

// Something smaller than a pixel would flicker. Draw it this many times larger, and dimmer by the
// area gained, and it gives the same light at any resolution.
float sprite_enlargement(float radius, float least_radius) {
    return max(least_radius / max(radius, 1e-6), 1.0);
}
