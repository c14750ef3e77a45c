#version 330 core
// The last pass: glow, exposure and tone, then the background or straight alpha, then dither.
#include "canvas.glsl"
#include "lib/color.glsl"

uniform float bloom;    // @param 0.4 0..4 Strength of the glow around bright things
uniform float exposure; // @param 1 0..8 Multiplies all light
uniform float tone;     // @param 1 0..1 0 clips highlights; 1 rolls them off and keeps their hue
uniform bool dither;    // @param on Hides bands in dim gradients

uniform sampler2D canvas;
uniform sampler2D glow;
uniform vec4 viewport;   // The canvas's corner and size, as fractions of the picture.
uniform vec3 backdrop;   // The background, in sRGB.
uniform bool transparent;

in vec2 uv;
out vec4 fragment;

// Scales all channels alike, so hues stay. Only light far past white loses its colour.
vec3 roll_off(vec3 color) {
    const float KNEE = 0.6;
    float peak = max(brightest(color), KNEE);
    float over = peak - KNEE;
    float rolled = KNEE + (1.0 - KNEE) * over / (over + 1.0 - KNEE);
    float lost = peak - rolled;
    // Whitening linear light would turn orange pink; square roots are nearer to what the eye sees.
    vec3 tint = mix(sqrt(color / peak), vec3(1.0), lost * lost / (lost * lost + 20.0));
    return tint * tint * rolled;
}

// Colour up to the alpha is paint, laid over in sRGB as a compositor would. The rest is light.
vec3 over_backdrop(vec4 layer) {
    float painted = min(1.0, layer.a / max(brightest(layer.rgb), 1e-20));
    vec3 pigment = linear_to_srgb(layer.rgb * painted / max(layer.a, 1e-20));
    vec3 covered = mix(backdrop, pigment, layer.a);
    vec3 light = layer.rgb * (1.0 - painted);
    vec3 lit = linear_to_srgb(mix(srgb_to_linear(covered), vec3(1.0), light));
    return mix(covered, lit, greaterThan(light, vec3(0.0)));
}

// The least alpha, and the colour with it, that give `seen` when laid over the backdrop.
vec4 lift_off_backdrop(vec3 seen, float coverage) {
    float alpha = max(coverage, brightest((seen - backdrop) / max(1.0 - backdrop, 0.002)));
    return vec4(backdrop + (seen - backdrop) / max(alpha, 1e-6), alpha);
}

void main() {
    vec2 place = (uv - viewport.xy) / viewport.zw;
    vec4 layer = read_canvas(canvas, place);
#ifdef BLOOM
    layer.rgb += bloom * textureLod(glow, place, 0.0).rgb;
#endif
    layer *= float(place == clamp(place, 0.0, 1.0));
    layer.rgb *= exposure;
    layer.rgb = mix(min(layer.rgb, 1.0), roll_off(layer.rgb), tone);
    vec3 seen = over_backdrop(layer);

    // Under half a step, so that a colour which is exact in eight bits stays exact.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    noise *= dither ? 0.88 / 255.0 : 0.0;
    fragment = vec4(seen + noise, 1.0);
    if (transparent) {
        fragment = lift_off_backdrop(seen, layer.a);
        fragment.a = floor((fragment.a + noise * sign(fwidth(fragment.a))) * 255.0 + 0.5) / 255.0;
        fragment.rgb *= sign(fragment.a);
    }
}
