#version 330 core
// Lights the dye as a glossy relief, on its own grid.
#include "lib/color.glsl"
#include "lib/frame.glsl"
#include "opacity.glsl"

uniform float relief;      // @param 1 0..4 How far the dye stands out in relief
uniform float gloss;       // @param 1 0..4 Strength of the highlights on it
uniform float sheen;       // @param 1.3 0..4 How brightly the edges of filaments shine
uniform float veins;       // @param 0.2 0..4 Brightness of fine lines that follow its contours
uniform float shadow;      // @param 0.7 0..1 How dark a shadow thick dye casts on thin
uniform float light_angle; // @param 125 0..360 Where the light is, in degrees from the right
uniform float vivid;       // @param 0.45 0..1 Keeps mixed and dim colours from going grey
uniform float brilliance;  // @param 1.1 0.1..4 Brightness of the dye; above 1 it shines

uniform sampler2D dye;
out vec4 lit;

// Bright strands stand on top of the dye.
float height_of(vec4 amount) {
    return sqrt(max(0.2 * amount.a + 0.8 * brightest(amount.rgb), 0.0));
}

float height_at(ivec2 texel) {
    return height_of(texelFetch(dye, clamp(texel, ivec2(0), textureSize(dye, 0) - 1), 0));
}

// Dimming alone turns yellow to olive and a mixture to grey. This deepens a colour as it dims, as
// thick glass does, at the same brightness. Pure colours and true greys do not change.
vec3 deepen(vec3 color, float dimness) {
    float most = max(brightest(color), 1e-6), least = min(color.r, min(color.g, color.b));
    float grey = 0.9 * vivid * least;
    vec3 hue = max((color - grey) / (most - grey), 1e-6);
    return most * pow(hue, vec3(1.0 + 3.0 * vivid * dimness));
}

// How much higher the dye stands toward the light.
float overhang(ivec2 texel, vec2 toward, float height) {
    float sum = 0.0;
    for (int i = 1; i <= 3; i++)
        sum += max(height_at(texel + ivec2(round(toward * 0.002 * float(i * i)))) - height, 0.0);
    return sum;
}

// Thin lines at even steps of height. They fade where the grid could not tell them apart.
float vein(float height, float rise_per_texel) {
    const float COUNT = 10.0;
    float crowding = COUNT * rise_per_texel;
    float away = abs(fract(COUNT * height) - 0.5) / max(crowding, 0.02);
    return exp(-1.5 * away * away) * (1.0 - smoothstep(0.15, 0.45, crowding));
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec4 own = max(texelFetch(dye, texel, 0), 0.0);
    float rows = float(textureSize(dye, 0).y), height = height_of(own);
    vec2 ahead = vec2(height_at(texel + ivec2(1, 0)), height_at(texel + ivec2(0, 1))) - height;
    vec2 behind = height - vec2(height_at(texel - ivec2(1, 0)), height_at(texel - ivec2(0, 1)));
    vec2 slope = ahead + behind;
    float steepening = rows * 0.009 * relief;
    vec3 normal = normalize(vec3(-slope * steepening, 1.0));
    // Where the normal swings within a texel, a tight highlight would break into beads.
    vec2 swing = 2.0 * (ahead - behind) * steepening * normal.z;
    float polish = 1.0 / (1.0 + 24.0 * dot(swing, swing));

    vec2 toward = vec2(cos(radians(light_angle)), -sin(radians(light_angle)));
    vec3 light = vec3(0.8 * toward, 0.6);
    float diffuse = mix(1.0, max(dot(normal, light), 0.0) / light.z, 0.85);
    float shade = diffuse * mix(1.0, exp(-1.8 * overhang(texel, toward * rows, height)), shadow);
    float facing = dot(normal, normalize(light + vec3(0.0, 0.0, 1.0)));
    float highlight = gloss * sqrt(polish) * pow(max(facing, 1e-3), 3.0 + 33.0 * polish) *
                      smoothstep(0.0, 0.05, 1.0 - normal.z);
    float rim = sheen * 3.0 * (1.0 - normal.z) * (1.0 - normal.z);
    rim += veins * vein(height, 0.5 * length(slope));

    float amount = min(own.a, 1.0);
    vec3 color = own.rgb / max(own.a, 1e-6);
    vec3 body = deepen(color, 1.0 - min(brightest(color) * shade, 1.0) * amount) * shade;
    vec3 shine = rim * deepen(color, 0.0) + highlight * mix(color, vec3(brightest(color)), 0.5);
    lit = paint(brilliance * body + shine * (1.0 - frame.paper), opacity_of(amount));
}
