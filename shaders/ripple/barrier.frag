#version 330 core
// The wave speed in each cell: 1 in open water, 0 in a wall. Lengths are in world units.
#include "lib/color.glsl"

uniform vec2 world;
uniform float cell;
uniform int kind;
uniform float place;
uniform float angle;
uniform float size;
uniform float thickness;
uniform int slits;
uniform float slit_width;
uniform float slit_spacing;
uniform float slow_speed;
uniform sampler2D map;
uniform vec2 map_size; // 0 where there is no map.
in vec2 uv;
out float speed;

const int SLITS = 1, LENS = 2, SHELF = 3, MIRROR = 4;
const float MIRROR_WALL = 6.0;
const float DARKEST_WATER = 0.25; // A darker grey in the map is a wall.

// A cell on the border gets a speed in between, so the border reflects as a smooth one would.
float slow_water(float depth_inside) {
    return mix(1.0, slow_speed, clamp(0.5 + depth_inside / cell, 0.0, 1.0));
}

// Never so thin that a slanting wall leaks between cells.
bool in_wall(float offset, float width) {
    return abs(offset) < max(0.5 * width, 0.75 * cell);
}

bool in_slit(float y) {
    float middle = 0.5 * float(slits - 1);
    float nearest = min(max(floor(y / slit_spacing + middle + 0.5), 0.0), 2.0 * middle) - middle;
    return slits > 0 && abs(y - nearest * slit_spacing) < 0.5 * max(slit_width, 1.01 * cell);
}

float barrier_speed(vec2 position) {
    float across = 2.0 * position.y / size; // -1 to 1 over the lens or mirror.
    if (kind == SLITS)
        return float(!in_wall(position.x, thickness) || in_slit(position.y));
    if (kind == LENS) {
        float bulge = 0.5 * min(thickness, size);
        float radius = (0.25 * size * size + bulge * bulge) / (2.0 * bulge);
        return slow_water(radius - length(vec2(abs(position.x) + radius - bulge, position.y)));
    }
    if (kind == SHELF)
        return slow_water(position.x);
    if (kind == MIRROR) {
        float slant = length(vec2(1.0, 4.0 * thickness * across / size));
        float offset = (position.x + thickness * across * across) / slant;
        return float(abs(across) > 1.0 || !in_wall(offset, MIRROR_WALL));
    }
    return 1.0;
}

// The whole map fits in the tank, centred.
float map_speed() {
    vec2 fitted = map_size * min(world.x / map_size.x, world.y / map_size.y);
    vec2 at = (uv - 0.5) * world / fitted + 0.5;
    vec4 color = texture(map, at) * float(at == clamp(at, 0.0, 1.0));
    float own_grey = luminance(linear_to_srgb(color.rgb / max(color.a, 1e-4)));
    float grey = mix(1.0, own_grey, color.a);
    return grey < DARKEST_WATER ? 0.0 : grey;
}

void main() {
    vec2 position = (uv - vec2(place, 0.5)) * world;
    speed = barrier_speed(position * mat2(cos(angle), sin(angle), -sin(angle), cos(angle)));
    if (map_size.x > 0.0)
        speed = min(speed, map_speed());
}
