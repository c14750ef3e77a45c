#version 330 core
// Red: the smoke between here and the light. Green: the smoke that hides the sky above.
#include "body.glsl"

uniform float shadow_reach; // @param 110 5..400 How far a shadow falls

in vec2 uv;

out vec4 result;

const int STEPS = 14, SKY_STEPS = 4;

// How far the smoke stands out toward the viewer. It levels off, as thick smoke is also denser.
float bulk(vec2 offset) {
    return sqrt(textureLod(body, uv + offset / frame.world, 0.0).a + 0.3) - sqrt(0.3);
}

void main() {
    // The light is a little in front, so smoke shades only what stands out less than itself.
    float own = bulk(vec2(0.0)), blocked = 0.0, overhead = 0.0;
    for (int i = 1; i <= STEPS; i++) {
        float share = float(i) / float(STEPS);
        float ahead = bulk(toward_light() * shadow_reach * share * (0.3 + 0.7 * share));
        blocked += max(ahead - 0.55 * own, 0.0) * (1.3 - share);
    }
    for (int i = 1; i <= SKY_STEPS; i++)
        overhead += max(bulk(vec2(i % 2 == 0 ? 2.0 : -2.0, -6.0) * float(i)) - 0.7 * own, 0.0);
    result = vec4(blocked / float(STEPS), overhead / float(SKY_STEPS), 0.0, 0.0);
}
