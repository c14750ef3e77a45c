#include "lib/maths.glsl"

uniform float light_angle; // @param 205 0..360 Where the light is, in degrees from the right toward the bottom

vec2 toward_light() {
    return direction_at(radians(light_angle));
}
