#version 330 core
// The joint light of stars too many to tell apart. Where they crowd more than their surroundings
// do, as in a spiral arm, there is dust, and gas lit by young stars.
#include "light.glsl"

uniform float haze; // @param 1 0..8 Strength of the bodies' joint light
uniform float dust; // @param 0.7 0..1 Dark lanes along the arms
uniform float nebulae; // @param 1 0..4 Glow, in the palette's last colour, where stars crowd

uniform sampler2D fine, coarse;

in vec2 uv;
out vec4 color;

void main() {
    vec4 near = texture(fine, uv), wide = texture(coarse, uv);
    // Thin places have too few bodies for fine detail.
    float per_area = max(body_count, 8000.0) / 30000.0;
    float trust = smoothstep(0.05, 1.0, wide.a * per_area);
    vec4 light = mix(wide, near, mix(0.25, 0.9, trust));
    if (light.a < 1e-5) {
        color = vec4(0.0);
        return;
    }
    vec3 tint = light.rgb / light.a;
    float outskirts = 1.0 - smoothstep(1.5, 6.0, wide.a);

    float crowding = near.a / (wide.a + 0.25 / per_area);
    vec3 gas = nebulae * smoothstep(1.2, 2.2, crowding) * outskirts * palette_ramp(1.0);
    float beside = texture(fine, uv + vec2(2.0, 2.5) / frame.world).a;
    float lane = dust * smoothstep(0.0, 0.7, (beside - near.a) / (wide.a + 0.5 / per_area)) * outskirts;

    // The faint outskirts are stretched and the core is held back, as in an astronomer's print.
    float strength = 0.5 * haze * pow(light.a, 0.85) * light.a / (light.a + 0.05);
    tint = mix(tint, vec3(1.0), 0.5 * smoothstep(3.0, 30.0, light.a) * (1.0 - frame.paper));
    color = fade * emit(tint * exp(-lane * vec3(1.2, 1.7, 2.2)) + gas, strength);
}
