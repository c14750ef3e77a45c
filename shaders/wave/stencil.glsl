// Four cells and their neighbours. No wave crosses a face that has a wall or the grid's edge on
// its other side.

uniform sampler2D heights;
uniform sampler2D velocities;
uniform sampler2D medium; // Wave speed: 1 in open water, 0 in a wall.
uniform ivec2 last_texel;
uniform float coupling;
uniform float stiffness;
uniform float damping;

struct Sides {
    vec4 left, right, up, down;
};

struct Stencil {
    vec4 height, velocity, speed;
    vec4 wet;     // 1 in water, 0 in a wall.
    Sides open;   // 1 where waves cross the face.
    Sides rise;   // The neighbour's height less this one's, or 0 at a closed face.
};

vec4 fetch(sampler2D field, ivec2 texel) {
    return texelFetch(field, clamp(texel, ivec2(0), last_texel), 0);
}

Sides neighbours(sampler2D field, ivec2 texel, vec4 own) {
    return Sides(vec4(fetch(field, texel - ivec2(1, 0)).w, own.xyz),
                 vec4(own.yzw, fetch(field, texel + ivec2(1, 0)).x),
                 fetch(field, texel - ivec2(0, 1)), fetch(field, texel + ivec2(0, 1)));
}

vec4 is_water(vec4 speed) {
    return vec4(greaterThan(speed, vec4(0.0)));
}

Stencil read_stencil(ivec2 texel) {
    vec4 height = texelFetch(heights, texel, 0);
    vec4 speed = texelFetch(medium, texel, 0);
    Sides speeds = neighbours(medium, texel, speed);
    speeds.left.x *= float(texel.x > 0);
    speeds.right.w *= float(texel.x < last_texel.x);
    Sides open = Sides(is_water(speeds.left), is_water(speeds.right), is_water(speeds.up),
                       is_water(speeds.down));
    // Past the top and bottom a cell is its own neighbour, so the rise is 0 with no test.
    Sides around = neighbours(heights, texel, height);
    Sides rise = Sides(open.left * (around.left - height), open.right * (around.right - height),
                       open.up * (around.up - height), open.down * (around.down - height));
    return Stencil(height, texelFetch(velocities, texel, 0), speed, is_water(speed), open, rise);
}

vec4 acceleration(Stencil cells, Sides pull) {
    return coupling * cells.speed * cells.speed * (pull.left + pull.right + pull.up + pull.down) -
           stiffness * cells.height;
}
