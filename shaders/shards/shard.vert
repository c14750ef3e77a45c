#version 330 core
// Shapes, turns and lights one shard, and covers it with a quad.
#include "lib/color.glsl"
#include "lib/sprite_particle.glsl"

uniform float box;          // @param 30 1..200 Side of the box that a shard of size 1 fits in
uniform float size_min;     // @param 0.06 0..8 Size of the smallest shards
uniform float size_max;     // @param 2.2 0..8 Size of the largest shards
uniform float rarity;       // @param 40 1..400 How rare large shards are; at 1 all sizes are as likely
uniform float shrink;       // @param 0.85 0..1 How much of its size a shard loses on the way in
uniform float opacity_gain; // @param 1.2 0..8 Opacity at the corners of the frame, falling inward
uniform float opacity_min;  // @param 0.7 0..1 The least opacity
uniform float jumble;       // @param 0 0..1 From slivers (0) to corners anywhere in the box (1)
uniform float tumble;       // @param 1.6 0..12 How quickly shards roll over, in radians a second
uniform float glint;        // @param 1 0..4 How brightly a shard flashes as it faces the light
uniform float hue_scatter;  // @param 0.12 0..1 How far a shard's colour strays from its stream's
uniform float variety;      // @param 0.1 0..1 How much paler or darker a shard may be
uniform float heat;         // @param 1 0..4 How brightly shards burn near the centre
uniform float blur;         // @param 0.5 0..4 How far out of focus the largest shards are

uniform vec2 centre;
uniform float eye;
uniform int frames;       // Of the user's strip, or 0.
uniform vec2 proportions; // Of a frame, with the longer side 1.

const int CORNERS = 5;

out vec2 point; // From the shard's middle, in world units, along its own axes.
flat out vec2 corners[CORNERS];
flat out vec4 color; // Straight, with its strength.
flat out vec4 shine; // The flash, the flare's reach, the edge's softness, and the shard's radius.
flat out vec2 axis;  // Where its own x points in the world.

// Corners within a box of side 2. With four, the last is the first again.
void make_outline() {
    vec4 first = 2.0 * traits(1) - 1.0, second = 2.0 * traits(2) - 1.0, third = traits(3);
    vec2 anywhere[CORNERS] = vec2[](first.xy, first.zw, second.xy, second.zw, 2.0 * third.xy - 1.0);
    const vec2 SLIVER[CORNERS] =
        vec2[](vec2(0.8, 0.0), vec2(-0.1, 0.35), vec2(-0.7, 0.2), vec2(-0.5, -0.35), vec2(0.1, -0.25));
    for (int i = 0; i < CORNERS; i++)
        corners[i] = mix(SLIVER[i] + anywhere[i] * vec2(0.25, 0.17), anywhere[i], jumble);
    if (third.z < 0.5)
        corners[CORNERS - 1] = corners[0];
}

void make_frame() {
    // A parallelogram needs only its two axes; the third corner says which frame.
    corners = vec2[](vec2(proportions.x, 0.0), vec2(0.0, proportions.y), vec2(0.0), vec2(0.0), vec2(0.0));
}

// An even roll about its own x axis, and a slower one about y.
mat3 attitude(vec2 angles) {
    vec2 roll = direction_at(angles.x), pitch = direction_at(angles.y);
    return mat3(pitch.x, 0.0, -pitch.y, 0.0, 1.0, 0.0, pitch.y, 0.0, pitch.x) *
           mat3(1.0, 0.0, 0.0, 0.0, roll.x, roll.y, 0.0, -roll.y, roll.x);
}

vec3 own_color(float hue_shift) {
    vec4 shades = traits(4);
    float hue = float((tag >> 16) & 255u) / 255.0 + hue_scatter * (shades.x - 0.5) + hue_shift;
    vec3 pale = mix(palette_cycle(hue), vec3(1.0), 0.5 * variety * shades.y * shades.y);
    return pale * (1.0 - 0.8 * variety * shades.z * shades.z);
}

void main() {
    vec4 manner = traits(0);
    vec2 outward = shown_position() - centre;
    float distance_in = length(outward), remoteness = distance_in / (0.5 * length(frame.world));
    // Fewer shards are larger, and more of them are of the large kind.
    float largeness = pow(hash(~tag) + 1e-7, max(rarity * pow(crowding, 0.8), 1.0));
    float size = mix(size_min * pow(crowding, -0.3), size_max, largeness);
    float radius = 0.5 * box * size * mix(1.0, remoteness, shrink);
    float enlargement = sprite_enlargement(radius, 1.5 * frame.pixel);
    radius *= enlargement;

    float seconds = shown_age() / TICKS_PER_SECOND;
    vec2 angles = min(tumble, 1.0) * TAU * manner.xy + tumble * seconds * (manner.zw - vec2(-0.4, 0.5));
    mat3 rotation = attitude(angles);
    axis = direction_of(tumble > 0.0 ? velocity : outward);
    if (frames > 0)
        make_frame();
    else
        make_outline();
    vec2 low = vec2(0.0), high = vec2(0.0);
    for (int i = 0; i < CORNERS; i++) {
        corners[i] = radius * (rotation * vec3(corners[i], 0.0)).xy;
        low = min(low, corners[i]);
        high = max(high, corners[i]);
    }
    if (frames > 0) {
        high = abs(corners[0]) + abs(corners[1]);
        low = -high;
        corners[2].x = floor(traits(3).w * float(frames));
    }

    const vec3 HALFWAY = vec3(-0.36, -0.48, 0.8); // Between the light and the eye.
    float facing = abs(dot(vec3(turned(rotation[2].xy, axis), rotation[2].z), HALFWAY));
    float flash = glint * pow(facing + 1e-6, 90.0);
    float flare = radius > 2.0 * frame.pixel || enlargement == 1.0 ? min(flash, 1.0) * min(2.5 * radius, 22.0) : 0.0;
    float softness = frame.pixel + blur * radius * radius / 100.0;
    shine = vec4(flash, flare, softness, radius);
    point = mix(min(low - 0.5 * softness, -flare), max(high + 0.5 * softness, flare), 0.5 + 0.5 * sprite_corner());
    gl_Position = world_to_clip(shown_position() + turned(point, axis));

    // Opacity is as the eye judges it. On paper it is coverage, which needs no such curve.
    float opacity = clamp(opacity_gain * remoteness, opacity_min, 1.0) * (1.0 - smoothstep(0.8, 1.0, spent()));
    opacity *= eye > 0.0 ? smoothstep(eye, 1.5 * eye, distance_in) : 1.0;
    float burning = heat * exp(-9.0 * remoteness);
    float strength = pow(opacity + 1e-6, mix(2.2, 1.0, frame.paper)) * (1.0 + 10.0 * burning);
    strength *= mix(1.0, 0.25 + 1.2 * facing * facing, min(glint, 1.0));
    strength *= mix(min(pow(crowding, -0.4), 2.0), 1.0, largeness);
    vec3 own = frames > 0 ? vec3(1.0) : own_color(0.15 * min(tumble, 1.0) * (facing - 0.5));
    color = vec4(mix(own, vec3(1.0), min(0.6 * burning, 1.0) * (1.0 - frame.paper)), strength / (enlargement * enlargement));
}
