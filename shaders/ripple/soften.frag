#version 330 core
// Blurs away the jagged edges of the caustics' triangles.
#include "pool.glsl"

uniform sampler2D light;
in vec2 uv;
out float softened;

void main() {
    vec2 reach = vec2(1.25, 0.45) / float(textureSize(light, 0).y);
    vec2 to_uv = vec2(frame.world.y / frame.world.x, 1.0);
    float sum = texture(light, uv).r;
    for (int quarter = 0; quarter < 4; quarter++, reach = vec2(-reach.y, reach.x))
        sum += texture(light, uv + reach * to_uv).r;
    softened = sqrt(0.2 * sum / BRIGHTEST_CAUSTIC);
}
