#version 330 core
// Lights the three layers, and lays them front to back.
#include "layers.glsl"

uniform vec3 light_color; // @param #fff0dc Colour of the light from the side
uniform float light;      // @param 1.8 0..8 Strength of the light from the side
uniform vec3 sky_color;   // @param #7fa0ff Colour of the light that reaches the shadows
uniform float sky;        // @param 0.25 0..2 Strength of the light that reaches the shadows
uniform float shadow;     // @param 3 0..20 How dark the smoke's own shadows are
uniform float relief;     // @param 1 0..4 How strongly small folds catch the light
uniform float fire;       // @param 0 0..20 How brightly smoke at the start of the palette glows

uniform sampler2D shadows;

in vec2 uv;

out vec4 result;

const float RELIEF_REACH = 1.5; // World units.

void main() {
    vec4 here = textureLod(layers, uv, 0.0);
    vec3 thickness = density * here.rgb;
    float hue = here.a / max(here.r + here.g + here.b, 1e-5);
    vec3 albedo = palette_ramp(hue);

    vec4 blocked = textureLod(shadows, uv, 0.0);
    vec3 ahead = thickness_at(uv + RELIEF_REACH * toward_light());
    vec3 slope = relief * 3.0 * (thickness - ahead) / (thickness + ahead + 0.6);
    vec3 facing = 1.0 + slope * inversesqrt(1.0 + slope * slope);
    vec3 direct = facing * exp(-shadow * blocked.rgb);
    // Light that has bounced about gets further in, and takes on the smoke's colour twice.
    vec3 scattered = 0.25 * exp(-0.3 * shadow * blocked.rgb);

    vec3 through = exp(-thickness);
    vec3 seen = (1.0 - through) * vec3(1.0, through.x, through.x * through.y);
    float opacity = seen.x + seen.y + seen.z;
    vec3 lit = light * light_color * (dot(seen, direct) + albedo * dot(seen, scattered));
    lit += sky * sky_color * dot(seen, vec3(1.0, 0.7, 0.5)) * exp(-0.8 * blocked.a);
    float heat = max(1.0 - 2.5 * hue, 0.0);
    result = vec4(albedo * (lit + fire * heat * heat * opacity), opacity);
}
