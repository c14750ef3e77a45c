#version 330 core
#include "lib/ribbon.glsl"

uniform float glow; // @param 1 0..1 From solid paint to light that adds up
uniform float brightness; // @param 1.5 0..8 Strength of the ribbons
uniform float tail_fade; // @param 1 0..1 How far a ribbon dims toward its tail
uniform float hue_shift; // @param 0.3 -2..2 Turns of the palette from head to tail
uniform float hue_speed; // @param 0.02 0..1 Turns of the palette a second
uniform float shimmer; // @param 0.5 0..1 Pulses of light that run down the strands
uniform float flare; // @param 4 0..20 How much hotter a ribbon burns at its head

out vec4 color;

void main() {
    float along = clamp(ribbon.along, 0.0, 1.0);
    vec3 tint = palette_cycle(ribbon.shade + hue_shift * along + hue_speed * frame.time);
    float fade = mix(1.0, (1.0 - along) * (1.0 - along * along), tail_fade);
    float pulse = 1.0 + shimmer * sin(14.0 * along - 3.0 * frame.time + 40.0 * ribbon.shade);
    float heat = flare * exp(-12.0 * along);
    float strength = brightness * ribbon.strength * fade * pulse * (1.0 + heat);
    tint = mix(tint, vec3(1.0), (1.0 - frame.paper) * heat / (heat + 12.0));
    color = ribbon_coverage() * mix(paint(tint, min(strength, 1.0)), emit(tint, strength), glow);
}
