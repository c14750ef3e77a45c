#version 330 core
// A step inside a perfectly matched layer, which takes in waves of any length and angle. With loss
// rates a across x and b across y, and s for the time derivative, the equation becomes
//     (s + a)(s + b) z = c^2 (d/dx (s + b)/(s + a) dz/dx + d/dy (s + a)/(s + b) dz/dy).
// Each ratio is 1 plus a lagging term, which a memory on the face integrates by the trapezoid rule.
#include "wave/stencil.glsl"

uniform sampler2D memories_x;
uniform sampler2D memories_y;
uniform float rows;
uniform float beach; // Its width in cells.

layout(location = 0) out vec4 height;
layout(location = 1) out vec4 velocity;
layout(location = 2) out vec4 memory_x;
layout(location = 3) out vec4 memory_y;

// Head on, a wave loses this many factors of e on its way in and out.
const float ATTENUATION = 20.0;

vec4 loss_rate(vec4 position, float extent) {
    vec4 depth = max(max(beach - position, position - (extent - beach)), 0.0) / beach;
    return 2.0 * ATTENUATION * sqrt(coupling) / beach * depth * depth * depth;
}

vec4 lag(vec4 memory, vec4 slope, vec4 loss_across, vec4 loss_along) {
    return (memory + 0.5 * (loss_along - loss_across) * slope) / (1.0 + 0.5 * loss_across);
}

void main() {
    vec2 texel = gl_FragCoord.xy;
    Stencil here = read_stencil(texel);
    vec4 x = centres_x(texel.x), y = vec4(texel.y);
    vec4 loss_x = loss_rate(x, columns), loss_y = loss_rate(y, rows);

    vec4 on_right = fetch(memories_x, texel), below = fetch(memories_y, texel);
    vec4 on_left = vec4(fetch(memories_x, texel - vec2(1.0, 0.0)).w, on_right.xyz);
    vec4 above = fetch(memories_y, texel - vec2(0.0, 1.0)) * float(texel.y > 1.0);
    vec4 left = here.open.left * lag(on_left, -here.rise.left, loss_rate(x - 0.5, columns), loss_y);
    vec4 right = lag(on_right, here.rise.right, loss_rate(x + 0.5, columns), loss_y);
    vec4 up = here.open.up * lag(above, -here.rise.up, loss_rate(y - 0.5, rows), loss_x);
    vec4 down = lag(below, here.rise.down, loss_rate(y + 0.5, rows), loss_x);
    memory_x = here.wet * here.open.right * (2.0 * right - on_right);
    memory_y = here.wet * here.open.down * (2.0 * down - below);

    Sides pull = Sides(here.rise.left - left, here.rise.right + here.open.right * right,
                       here.rise.up - up, here.rise.down + here.open.down * down);
    vec4 sum = loss_x + loss_y, product = loss_x * loss_y;
    vec4 pushed = here.velocity * (1.0 - 0.5 * sum + 0.25 * product) + acceleration(here, pull) -
                  product * here.height;
    velocity = here.wet * pushed / (1.0 + 0.5 * sum + 0.25 * product) * (1.0 - damping);
    height = here.wet * here.height + velocity;
}
