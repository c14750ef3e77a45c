#version 330 core
// The steps of flexible conjugate gradients (Notay 2000). One of the names below is defined.
#include "stencil.glsl"

uniform sampler2D residual, guess, direction; // The guess is a V-cycle's answer to the residual.
uniform sampler2D sums, first_sums;
uniform sampler2D scalars; // Step length, share of the last direction, and that one's energy.
uniform float tolerance, noise_floor; // Both squared.
uniform bool first;
out vec4 result;

vec4 only_texel(sampler2D field) {
    return texelFetch(field, ivec2(0), 0);
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
#if defined(PRODUCTS)
    vec4 own = texelFetch(guess, texel, 0);
    vec4 image = stencil_apply(stencil_at(texel), guess, texel);
    result = vec4(dot(own, texelFetch(residual, texel, 0)), dot(own, image),
                  first ? 0.0 : dot(texelFetch(direction, texel, 0), image), 0.0);
#elif defined(SCALARS)
    vec4 products = only_texel(sums);
    float last_energy = first ? 0.0 : only_texel(scalars).z;
    float share = last_energy > 0.0 ? -products.z / last_energy : 0.0;
    float energy = products.y + share * products.z;
    // A good step is near 1. Far longer ones come only from rounding.
    result = energy > 0.0 ? vec4(clamp(products.x / energy, -32.0, 32.0), share, energy, 0.0)
                          : vec4(0.0);
#elif defined(DIRECTION)
    vec4 last = first ? vec4(0.0) : texelFetch(direction, texel, 0);
    result = texelFetch(guess, texel, 0) + only_texel(scalars).y * last;
#elif defined(ADD_TO_SOLUTION)
    result = only_texel(scalars).x * texelFetch(direction, texel, 0);
#elif defined(ADD_TO_RESIDUAL)
    result = -only_texel(scalars).x * stencil_apply(stencil_at(texel), direction, texel);
#elif defined(SQUARES)
    vec4 own = texelFetch(residual, texel, 0);
    result = vec4(dot(own, own));
#else // UNFINISHED: draws its one fragment while there is more to do.
    result = only_texel(sums);
    if (result.x <= max(first ? 0.0 : tolerance * only_texel(first_sums).x, noise_floor))
        discard;
#endif
}
