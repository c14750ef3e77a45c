#version 330 core
// For each layer, the smoke between it and the light; then the smoke that hides the sky above.
#include "layers.glsl"

uniform float shadow_reach; // @param 70 5..300 How far a shadow falls

in vec2 uv;

out vec4 result;

const int STEPS = 12, SKY_STEPS = 4;

void main() {
    vec2 stride = toward_light() * shadow_reach;
    vec3 blocked = vec3(0.0);
    for (int i = 0; i < STEPS; i++) {
        // Samples crowd near the point, where the shadow's shape is finest.
        float share = (float(i) + 1.0) / float(STEPS);
        blocked += blocking(thickness_at(uv + stride * share * share)) * (1.2 - share);
    }
    // The light is a little in front, so nearer layers shade farther ones.
    blocked += vec3(0.0, 0.3 * blocked.x, 0.2 * blocked.x + 0.3 * blocked.y);

    float overhead = 0.0;
    for (int i = 0; i < SKY_STEPS; i++) {
        vec2 offset = vec2(i % 2 == 0 ? 0.6 : -0.2, -1.0) * (3.0 + 4.0 * float(i));
        overhead += dot(blocking(thickness_at(uv + offset / frame.world)), vec3(0.5, 0.3, 0.2));
    }
    result = vec4(blocked / float(STEPS), overhead / float(SKY_STEPS));
}
