// The smoke as puff.vert leaves it, and where its light comes from.
#include "lib/frame.glsl"

uniform float density;     // @param 0.25 0..4 How thick the smoke is
uniform float light_angle; // @param 205 0..360 Where the light is, in degrees from the right toward the bottom

uniform sampler2D layers;

// Optical depth of the front, middle and back layers.
vec3 thickness_at(vec2 uv) {
    return density * textureLod(layers, uv, 0.0).rgb;
}

// One world unit toward the light, in texture coordinates.
vec2 toward_light() {
    return vec2(cos(radians(light_angle)), sin(radians(light_angle))) / frame.world;
}

// How much of a ray along the picture's plane a layer stops. It levels off, as thick smoke is
// mostly deeper rather than denser.
vec3 blocking(vec3 thickness) {
    return thickness * inversesqrt(1.0 + thickness);
}
