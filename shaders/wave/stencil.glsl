// Four cells and their neighbours. No wave crosses a face that has a wall or the grid's edge on
// its other side. OPEN_WATER is the fast case, with no wall and no slow water.
#include "wave/cells.glsl"

uniform sampler2D heights;
uniform sampler2D velocities;
uniform sampler2D medium; // Wave speed: 1 in open water, 0 in a wall.
flat in vec2 texel_size;
flat in float columns, coupling, stiffness, damping;

struct Sides {
    vec4 left, right, up, down;
};

struct Stencil {
    vec4 height, velocity, speed;
    vec4 wet;   // 1 in water, 0 in a wall.
    Sides open; // 1 where waves cross the face.
    Sides rise; // The neighbour's height less this one's, or 0 at a closed face.
};

// The nearest texel, clamped at the edges. On llvmpipe this is much faster than texelFetch.
vec4 fetch(sampler2D field, vec2 texel) {
    return textureLod(field, texel * texel_size, 0.0);
}

Sides neighbours(sampler2D field, vec2 texel, vec4 own) {
    return Sides(vec4(fetch(field, texel - vec2(1.0, 0.0)).w, own.xyz),
                 vec4(own.yzw, fetch(field, texel + vec2(1.0, 0.0)).x),
                 fetch(field, texel - vec2(0.0, 1.0)), fetch(field, texel + vec2(0.0, 1.0)));
}

vec4 is_water(vec4 speed) {
    return vec4(greaterThan(speed, vec4(0.0)));
}

// `texel` is its centre, as in gl_FragCoord.
Stencil read_stencil(vec2 texel) {
    vec4 height = fetch(heights, texel);
#ifdef OPEN_WATER
    vec4 x = centres_x(texel.x), speed = vec4(1.0), wet = step(x, vec4(columns));
    Sides open = Sides(vec4(texel.x > 1.0, 1.0, 1.0, 1.0), step(x, vec4(columns - 1.0)), speed, speed);
#else
    vec4 speed = fetch(medium, texel), wet = is_water(speed);
    Sides speeds = neighbours(medium, texel, speed);
    speeds.left.x *= float(texel.x > 1.0);
    speeds.right.w *= float((texel.x + 1.0) * texel_size.x < 1.0);
    Sides open = Sides(is_water(speeds.left), is_water(speeds.right), is_water(speeds.up),
                       is_water(speeds.down));
#endif
    // Past the top and bottom a cell is its own neighbour, so the rise is 0 with no test.
    Sides around = neighbours(heights, texel, height);
    Sides rise = Sides(open.left * (around.left - height), open.right * (around.right - height),
                       open.up * (around.up - height), open.down * (around.down - height));
    return Stencil(height, fetch(velocities, texel), speed, wet, open, rise);
}

vec4 acceleration(Stencil cells, Sides pull) {
    return coupling * cells.speed * cells.speed * (pull.left + pull.right + pull.up + pull.down) -
           stiffness * cells.height;
}
