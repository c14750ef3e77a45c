#version 330 core
#include "lib/sprite_particle.glsl"

uniform float side_min;   // @param 4 0..200 The least side of a new puff
uniform float side_max;   // @param 7 0..200 The greatest side of a new puff
uniform float growth_min; // @param 1.5 0..200 The least that a side grows in a second
uniform float growth_max; // @param 3 0..200 The most that a side grows in a second
uniform float angle_max;  // @param 180 0..360 The greatest angle of a new puff, in degrees
uniform float spin;       // @param 60 0..720 The most that a puff turns in a second, in degrees
uniform float ageing;     // @param 0.3 0..1 Whether the palette runs across the sources (0) or over a puff's life (1)

uniform vec2 opacity_range;
uniform vec2 proportions; // Of the puff's picture, with the longer side 1.
uniform float texel;      // Of the target, in world units.
uniform float shown_share;
uniform bool own_colors;

out vec2 uv;
flat out vec4 tint;      // Premultiplied.
flat out vec4 thickness; // In the three layers; then their sum times the place in the palette.

void main() {
    vec4 shape = traits(0);
    float seconds = shown_age() / TICKS_PER_SECOND;
    float scale = pow(crowding, -0.25);
    float side = mix(side_min, side_max, shape.x) + mix(growth_min, growth_max, shape.y) * seconds;
    float enlargement = sprite_enlargement(0.5 * side * scale, 1.5 * texel);
    float angle = radians(angle_max * shape.z + spin * (2.0 * shape.w - 1.0) * seconds);
    vec2 corner = 0.5 * side * scale * enlargement * proportions * sprite_corner();
    gl_Position = world_to_clip(shown_position() + turned(corner, direction_at(angle)));
    if (hash(~tag) > shown_share)
        gl_Position = SPRITE_HIDDEN;
    uv = 0.5 + 0.5 * sprite_corner();

    vec2 bytes = vec2((uvec2(tag) >> uvec2(16, 24)) & 255u) / 255.0;
    float opacity = mix(opacity_range.x, opacity_range.y, bytes.x) * (1.0 - spent());
    opacity /= enlargement * enlargement;
    float hue = mix(bytes.y, spent(), ageing);
    tint = paint(own_colors ? vec3(1.0) : palette_ramp(hue), opacity);

    // Area times thickness times the population stays the same, until puffs are few and opaque.
    float amount = opacity * min(1.0 / (crowding * scale * scale), 12.0);
    vec3 layers = max(1.0 - abs(clamp(3.0 * depth() - 0.5, 0.0, 2.0) - vec3(0.0, 1.0, 2.0)), 0.0);
    thickness = amount * vec4(layers, hue);
}
