#version 330 core
// Lights the dye as a glossy relief, on its own grid.
#include "lib/color.glsl"
#include "lib/frame.glsl"

uniform float relief;      // @param 1 0..4 How far the dye stands out in relief
uniform float gloss;       // @param 0.6 0..2 Strength of the highlights on it
uniform float shadow;      // @param 0.6 0..1 How dark a shadow thick dye casts on thin
uniform float light_angle; // @param 125 0..360 Where the light is, in degrees from the right
uniform float vivid;       // @param 0.5 0..1 Keeps mixed colours from going grey
uniform float density;     // @param 1.5 0.1..8 How quickly a little dye becomes opaque

uniform sampler2D dye;
out vec4 lit;

// Bright strands stand on top of the dye.
float height_of(vec4 amount) {
    return sqrt(max(0.25 * amount.a + 0.75 * brightest(amount.rgb), 0.0));
}

float height_at(ivec2 texel) {
    return height_of(texelFetch(dye, clamp(texel, ivec2(0), textureSize(dye, 0) - 1), 0));
}

// Takes out some of the grey, at the same brightness. Pure colours and true greys do not change.
vec3 enrich(vec3 color) {
    float most = max(brightest(color), 1e-6), least = min(color.r, min(color.g, color.b));
    float grey = vivid * 0.95 * least;
    return (color - grey) * most / (most - grey);
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec4 own = max(texelFetch(dye, texel, 0), 0.0);
    float rows = float(textureSize(dye, 0).y), height = height_of(own);
    vec2 slope = vec2(height_at(texel + ivec2(1, 0)) - height_at(texel - ivec2(1, 0)),
                      height_at(texel + ivec2(0, 1)) - height_at(texel - ivec2(0, 1)));
    vec3 normal = normalize(vec3(-slope * rows * 0.008 * relief, 1.0));

    vec2 toward = vec2(cos(radians(light_angle)), -sin(radians(light_angle)));
    vec3 light = vec3(0.75 * toward, 0.66);
    float diffuse = mix(1.0, max(dot(normal, light), 0.0) / light.z, 0.8);
    float facing = max(dot(normal, normalize(light + vec3(0.0, 0.0, 1.0))), 0.0);
    float highlight = gloss * smoothstep(0.93, 1.02, facing);

    float above = 0.0;
    for (int i = 1; i <= 3; i++)
        above += max(height_at(texel + ivec2(round(toward * rows * 0.003 * float(i * i)))) - height, 0.0);
    float shade = mix(1.0, exp(-1.5 * above), shadow);

    float amount = min(own.a, 1.0);
    float opacity = density * amount / (1.0 + (density - 1.0) * amount);
    vec3 color = enrich(own.rgb / max(own.a, 1e-6));
    color = color * diffuse + highlight * mix(color, vec3(brightest(color)), 0.4) * (1.0 - frame.paper);
    lit = paint(color * shade, opacity);
}
