#version 330 core
// One tick of a brush stroke, laid over the dye. The flow draws its strands out into filaments.
#include "lib/noise.glsl"

uniform float strands;        // @param 9 0..32 How many strands of dye lie across the brush
uniform float strand_depth;   // @param 0.85 0..1 How dark it is between the strands
uniform float brush_softness; // @param 0.9 0.02..1 Share of the brush's radius that is soft

const int COLORS = 5;
uniform vec4 colors[COLORS]; // From one edge of the brush to the other.
uniform vec4 ends;           // In texels, like the radius.
uniform vec2 heading;
uniform float radius, strength;
out vec4 stroke;

void main() {
    vec2 offset = gl_FragCoord.xy - ends.xy;
    offset -= heading * clamp(dot(offset, heading), 0.0, distance(ends.xy, ends.zw));
    float cover = smoothstep(0.0, brush_softness, 1.0 - length(offset) / radius);
    float across = clamp(0.5 + 0.5 * dot(offset, vec2(-heading.y, heading.x)) / radius, 0.0, 1.0);

    float place = across * float(COLORS - 1);
    int first = min(int(place), COLORS - 2);
    vec3 color = mix(colors[first].rgb, colors[first + 1].rgb, place - float(first));
    // No finer than the dye's grid can hold.
    float count = min(strands, radius / 5.0);
    float place_in_strands = across * count + 1.5 * value_noise(vec2(across * count * 0.7, 0.0));
    float ridge = 0.5 + 0.5 * cos(6.2832 * place_in_strands);
    color *= mix(1.0, ridge * ridge * 8.0 / 3.0, strand_depth * min(count, 1.0)); // Its mean is 1.
    stroke = vec4(color, 1.0) * cover * cover * strength;
}
