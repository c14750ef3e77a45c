#version 330 core
// Woven cloth, lit from both sides. FINE adds shadows and detail, and is drawn multisampled;
// FRAYED is for the cells beside a tear; PRINTED has an image.
#include "lib/color.glsl"
#include "lib/frame.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"
#include "dye.glsl"
#include "stage.glsl"

uniform float gloss;        // @param 1 0..2 Satin highlights along the threads
uniform float sheen;        // @param 0.6 0..2 The glow of fibres seen edge on
uniform float translucency; // @param 0.6 0..2 Light that comes through from behind
uniform float ambient;      // @param 0.07 0..1 Light in the shadows
uniform float weave;        // @param 0.5 0..1 How much the threads show
uniform float weave_size;   // @param 1.8 0.5..12 From one thread to the next, in units
uniform float fray;         // @param 1 0..1 How ragged a torn edge is
uniform float hem;          // @param 9 0..80 Width of the border, in units
uniform vec3 hem_color;     // @param #f2b65a Colour of the border

uniform float presence;
uniform sampler2D moments;

in vec3 position;
in vec3 across;
in vec3 down;
in vec2 place;
in float hollow;
in float intact;

out vec4 color;

#ifdef PRINTED
const float GLOSS_SHARE = 0.5; // A print has to stay legible.
#else
const float GLOSS_SHARE = 1.0;
#endif
const vec3 KEY_COLOR = vec3(1.0, 0.93, 0.84);
const vec3 RIM_COLOR = vec3(0.8, 0.62, 1.0);
const vec3 TOWARD_RIM = vec3(0.86, -0.2, -0.47);
const vec3 TOWARD_BACKLIGHT = vec3(0.45, -0.35, 0.82);

vec3 unit(vec3 vector) {
    return vector * inversesqrt(dot(vector, vector) + 1e-12);
}

// Chebyshev's bound on the share of the light that arrives.
float sunlit(vec3 normal) {
#ifndef FINE
    return 1.0;
#else
    vec3 at = shadow_place(position + 5.0 * normal);
    vec2 moment = textureLod(moments, at.xy, 0.0).xy;
    float variance = max(moment.y - moment.x * moment.x, 1e-5);
    float behind = max(moment.x - at.z, 0.0);
    float beyond_map = step(0.5, max(abs(at.x - 0.5), abs(at.y - 0.5)));
    return max(smoothstep(0.15, 1.0, variance / (variance + behind * behind)), beyond_map);
#endif
}

// A highlight that is drawn out across the floats of the satin, which run down the cloth.
float satin(vec3 normal, vec3 thread, vec3 eye, vec3 light) {
    vec3 halfway = unit(eye + light);
    vec3 slope = vec3(dot(halfway, cross(normal, thread)) / 0.2, dot(halfway, thread) / 0.5,
                      dot(halfway, normal));
    float spread = dot(slope, slope);
    float facing = clamp(3.0 * dot(normal, light), 0.0, 1.0);
    return facing * facing / (spread * spread + 1e-6);
}

vec3 shade(vec3 dyed, vec3 normal, vec3 eye, float depth_in_fold, float lustre) {
    vec3 key = toward_light();
    float lit = sunlit(dot(normal, key) < 0.0 ? -normal : normal);
    float open = 1.0 - 0.85 * smoothstep(-0.1, 0.7, depth_in_fold);
    float facing_key = dot(normal, key);
    float facing_rim = max(dot(normal, TOWARD_RIM), 0.0);
    // Light that has been through the cloth, or has bounced within a fold, is dyed twice.
    vec3 deep = dyed * mix(dyed / max(brightest(dyed), 1e-3), vec3(1.0), 0.25);

    // The glossier the yarn, the more of its light goes into the highlights.
    float shiny = gloss * GLOSS_SHARE;
    float matte = 1.0 - 0.76 * min(shiny, 1.0);
    float direct = max(facing_key, 0.0) * lit * (0.5 + 0.5 * open);
    vec3 light = mix(deep, dyed, direct) * KEY_COLOR * direct * matte * (1.0 - 0.5 * ambient);
    light += mix(deep, dyed, ambient) * ambient * open * (1.0 - 0.4 * normal.y);
    light += dyed * RIM_COLOR * 0.3 * matte * facing_rim * facing_rim * open;
    float backlit = max(-dot(normal, TOWARD_BACKLIGHT), 0.0);
    float through = 0.08 * backlit * backlit * backlit * open + 0.6 * max(-facing_key, 0.0) * lit;
    light += deep * translucency * through;

    vec3 thread = unit(down);
    vec3 tint = mix(dyed, sqrt(dyed), 0.5) + 0.02;
    float highlight = satin(normal, thread, eye, key) * lit;
    vec3 glint = tint + 0.3 * vec3(1.0, 0.8, 0.6) * highlight;
    vec3 shine = KEY_COLOR * (0.65 * dyed * sqrt(highlight) + 1.4 * glint * highlight * highlight);
    shine += RIM_COLOR * tint * 0.3 * open * satin(normal, thread, eye, TOWARD_RIM);
    light += shiny * lustre * shine;
    float grazing = 1.0 - min(abs(dot(normal, eye)), 1.0);
    return light + sheen * tint * grazing * grazing * grazing * open * (0.25 + direct + facing_rim);
}

// Brightness about 0: threads going over and under, and slubs along them. `threads` counts them,
// and each scale fades out before it gets as fine as a pixel, which covers `blur` threads.
float weave_shade(vec2 threads, float blur) {
    vec2 wave = sin(PI * threads);
    float crossings = (abs(wave.x) * abs(wave.y) - 0.405) + 0.3 * wave.x * wave.y;
    float slubs = value_noise(threads * vec2(0.035, 0.9)) +
                  0.6 * value_noise(threads * vec2(0.8, 0.05)) - 0.8;
    return crossings * (1.0 - smoothstep(0.2, 0.5, blur)) +
           0.6 * slubs * (1.0 - smoothstep(0.6, 1.6, blur));
}

// Near a tear the weave opens, and each thread ends at a place of its own.
float fringe(vec2 threads, vec2 blur, float intact_blur) {
    float ragged = 0.55 * value_noise(0.22 * threads) + 0.2 * value_noise(0.7 * threads) + 0.2;
    float body = clamp((intact - fray * ragged) / intact_blur, 0.0, 1.0);
    ivec2 index = ivec2(floor(threads));
    vec2 ends = vec2(hash(ivec2(index.x, -1)), hash(ivec2(-1, index.y))) * 1.1 - 0.25;
    vec2 strand = clamp((0.24 - abs(fract(threads) - 0.5)) / blur + 0.5, 0.0, 1.0);
    strand = mix(strand, vec2(0.48), smoothstep(0.4, 1.0, blur));
    strand *= clamp((intact - ends) / max(intact_blur, 0.1), 0.0, 1.0);
    return max(body, fray * max(strand.x, strand.y));
}

void main() {
    vec2 blur = max(fwidth(place), 1e-7);
    vec4 dyed = dye(place, blur);
    vec2 threads = place * sheet / weave_size;
    vec2 thread_blur = blur * sheet / weave_size;
    vec2 pixels_from_edge = (0.5 - abs(place - 0.5)) / blur;
#ifndef PRINTED
    vec2 in_hem = clamp(hem / (blur * sheet) - pixels_from_edge, 0.0, 1.0);
    dyed.rgb = mix(dyed.rgb, hem_color, max(in_hem.x, in_hem.y) * min(hem, 1.0));
#endif

#ifdef FINE
    float relief = weave * weave_shade(threads, max(thread_blur.x, thread_blur.y));
#else
    float relief = 0.0;
    dyed.a *= clamp(min(pixels_from_edge.x, pixels_from_edge.y), 0.0, 1.0);
#endif
#ifdef FRAYED
    dyed.a *= fringe(threads, thread_blur, max(fwidth(intact), 1e-3));
    // Broken fibres are pale.
    float broken = 0.6 * fray * (1.0 - smoothstep(0.2, 0.9, intact));
    dyed.rgb = mix(dyed.rgb, sqrt(dyed.rgb) * 0.8 + 0.2, broken);
#endif
#if defined(FRAYED) || defined(PRINTED)
    if (dyed.a < 0.02)
        discard;
#endif

    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 normal = side * unit(cross(down, across));
    vec3 light = shade(dyed.rgb * (1.0 + 0.6 * relief), normal, toward_eye(position), side * hollow,
                       1.0 + 0.9 * relief);
    color = paint(light, dyed.a * presence);
}
