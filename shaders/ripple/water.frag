#version 330 core
// The floor through the water, the sky off it, and the sun's glints. The palette tints the floor
// from the shallows to the deep, and the water's own colour is the background.
#include "pool.glsl"
#include "walls.glsl"

uniform sampler2D floor_colors;
uniform sampler2D caustic_light;
uniform float deepest;
uniform float refraction; // @param 0.14 0..1 How much the waves distort the floor
uniform float caustics;   // @param 0.7 0..1 Share of the floor's light that comes straight from the sun
uniform float murk;       // @param 0.4 0..1 How much the deep end fades into the background
uniform float reflection; // @param 1 0..4 Brightness of the reflected sky
uniform float glints;     // @param 1 0..4 Brightness of the reflected sun
uniform vec3 sky_color;   // @param #b4e2ff Colour of the reflected sky
uniform vec3 sun_color;   // @param #fff3d6 Colour of sunlight
in vec2 uv;
out vec4 result;

const vec3 TO_SUN = vec3(-0.26, -0.80, 0.54), TO_CLOUD = vec3(-0.5, -0.5, -0.3);
const float SUN_SPREAD = 0.0007;
const float HEAD_ON_REFLECTANCE = 0.02;
const float WALL_SHADOW = 14.0; // Its length, in world units.
const float PRISM = 0.7; // How far apart red and blue caustics land, in world units.

// 0 in the shallows, 1 at the deep end.
float deepness(vec2 place) {
    return deepest * smoothstep(-0.25, 1.15, dot(place, vec2(0.62, -0.5)) + 0.45);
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
    vec3 tint = palette_ramp(deep), sunlight = caustics * sunlight_at(place);
    sunlight *= smoothstep(-1.0, 0.3, texture(surface, place + WALL_SHADOW * TO_SUN.xy / frame.world).w);
    // Light from the sky wanders further through the water, so shade takes more of its colour.
    vec3 light = sunlight * mix(tint, vec3(1.0), 0.03 * sunlight.g) + (1.22 - caustics) * tint * tint;
    vec4 seen = vec4(ground.rgb * light, ground.a);
    // With no floor to land on, the bright lines are drawn by themselves.
    seen += (1.0 - ground.a) * emit(tint, 0.2 * max(sunlight.g - caustics, 0.0));
    return seen * (1.0 - murk * deep);
}

// Clear overhead, where still water looks, and brighter toward a bank of cloud lower down.
float sky_brightness(vec3 direction) {
    float toward_cloud = dot(direction, normalize(TO_CLOUD));
    return 2.2 * smoothstep(0.12, 0.4, toward_cloud) + 7.0 * smoothstep(0.3, 0.75, toward_cloud);
}

// A glint narrower than a pixel is widened and dimmed, or it would flicker.
float sun_brightness(vec3 direction) {
    vec3 across = dFdx(direction), down = dFdy(direction);
    float spread = SUN_SPREAD + 0.3 * (dot(across, across) + dot(down, down));
    return 40.0 * SUN_SPREAD / spread * exp((dot(direction, normalize(TO_SUN)) - 1.0) / spread);
}

void main() {
    vec4 water = texture(surface, uv);
    water.xy += 0.45 * texture(swell_slopes, uv).xy;
    vec3 normal = normalize(vec3(-water.xy, 1.0));
    // The grid is drawn flat, but lit as if seen from in front, so the far side shines more.
    vec3 to_eye = normalize(vec3((0.5 - uv) * frame.world / 3500.0 + vec2(0.0, 0.9), 1.0));
    vec3 mirrored = reflect(-to_eye, normal);
    float grazing = 1.0 - clamp(dot(normal, to_eye), 0.0, 1.0);
    float fresnel = mix(HEAD_ON_REFLECTANCE, 1.0, grazing * grazing * grazing * grazing * grazing);

    // A slope that faces away lets through a longer, darker look at the water.
    float facing = clamp(1.0 - 3.2 * dot(water.xy, vec2(0.5, 0.6)), 0.3, 1.6);
    result = underwater(water.xy, clamp(water.w, 0.0, 1.0));
    result.rgb *= facing * (1.0 - fresnel);
    result += emit(sky_color, reflection * fresnel * sky_brightness(mirrored)) +
              emit(sun_color, glints * sun_brightness(mirrored));
    result.a = min(result.a, 1.0);
    result = with_walls(result, water.w);
}
