#version 330 core
// The floor through the water, the sky off it, and the sun's glints. The palette tints the floor
// from the shallows to the deep, and the water's own colour is the background.
#include "ripple/pool.glsl"
#include "ripple/walls.glsl"

uniform sampler2D surface;
uniform sampler2D floor_colors;
uniform sampler2D caustic_light;
uniform float refraction; // @param 0.35 0..1 How much the waves distort the floor
uniform float caustics;   // @param 0.7 0..1 Share of the floor's light that comes straight from the sun
uniform float murk;       // @param 0.7 0..1 How much the deep end fades into the background
uniform float reflection; // @param 1 0..4 Brightness of the reflected sky
uniform float glints;     // @param 1 0..4 Brightness of the reflected sun
uniform vec3 sky_color;   // @param #cfeaff Colour of the reflected sky
uniform vec3 sun_color;   // @param #fff3d6 Colour of sunlight
in vec2 uv;
out vec4 result;

const vec3 TO_SUN = vec3(-0.30, -0.80, 0.52);
const float HEAD_ON_REFLECTANCE = 0.02;
const float PRISM = 0.7; // How far apart red and blue caustics land, in world units.

// 0 in the shallows, 1 at the deep end.
float deepness(vec2 place) {
    return smoothstep(-0.25, 1.15, dot(place, vec2(0.62, -0.5)) + 0.45);
}

vec3 sunlight_at(vec2 place) {
    vec2 apart = PRISM / frame.world;
    vec3 root = vec3(texture(caustic_light, place + apart).r, texture(caustic_light, place).r,
                     texture(caustic_light, place - apart).r);
    return sun_color * root * root * BRIGHTEST_CAUSTIC;
}

vec4 underwater(vec2 slope, float wave_speed) {
    vec2 place = uv + refraction * BENDING * depth * slope / frame.world;
    // Waves are slow where water is shallow.
    float deep = deepness(place) * wave_speed * wave_speed;
    vec4 ground = texture(floor_colors, place);
    ground *= ground;
    vec3 light = 0.72 * mix(vec3(1.0), sunlight_at(place), caustics);
    vec3 tint = palette_ramp(deep);
    vec4 seen = vec4(ground.rgb * light * tint, ground.a);
    // With no floor to land on, the bright lines are drawn by themselves.
    seen += (1.0 - ground.a) * emit(tint, 0.25 * max(light.g - 0.75, 0.0));
    return seen * (1.0 - murk * deep);
}

void main() {
    vec4 water = texture(surface, uv);
    vec3 normal = normalize(vec3(-water.xy, 1.0));
    // The grid is drawn flat, but lit as if seen from in front, so the far side shines more.
    vec3 to_eye = normalize(vec3((0.5 - uv) * frame.world / 1500.0 + vec2(0.0, 1.15), 1.0));
    vec3 mirrored = reflect(-to_eye, normal);
    float grazing = 1.0 - clamp(dot(normal, to_eye), 0.0, 1.0);
    float fresnel = mix(HEAD_ON_REFLECTANCE, 1.0, grazing * grazing * grazing * grazing * grazing);

    float off_sun = 1.0 - dot(mirrored, normalize(TO_SUN));
    float sky = reflection * fresnel * (1.0 + 5.0 * exp(-9.0 * off_sun));
    float sun = glints * 5.0 * exp(-900.0 * off_sun);
    result = underwater(water.xy, clamp(water.w, 0.0, 1.0)) * (1.0 - fresnel) +
             emit(sky_color, sky) + emit(sun_color, sun);
    result.a = min(result.a, 1.0);
    result = with_walls(result, water.w);
}
