#version 330 core
#include "lib/sprite.glsl"
#include "light.glsl"

uniform float halo; // @param 63 1..500 A halo's strength is this over the distance squared
uniform float pallor; // @param 0.4 0..1 White in a halo's colour, which makes its core burn out

layout(location = 0) in vec4 body; // Position, shade and share of all the mass.

out vec2 offset;
flat out vec3 tint;
flat out float strength, reach;

// More bodies than this share their light, or the frame would be white.
const float MOST_AT_FULL_STRENGTH = 100.0;
// A halo ends where it would be this faint.
const float FAINTEST = 1.0 / 1000.0;

void main() {
    float share = min(MOST_AT_FULL_STRENGTH / body_count, 1.0);
    strength = halo * share;
    reach = max(sqrt(strength * sqrt(share) / FAINTEST), 2.0 * cell);
    tint = mix(linear_to_srgb(palette_cycle(body.z)), vec3(1.0), pallor * (1.0 - frame.paper));
    offset = sprite_corner() * reach;
    gl_Position = world_to_clip(body.xy + offset);
}
