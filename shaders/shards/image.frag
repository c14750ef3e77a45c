#version 330 core
#include "shine.glsl"

uniform sampler2D strip;
uniform int frames;

out vec4 result;

void main() {
    vec2 right = 0.5 * (corners[0] + corners[1]), down = 0.5 * (corners[0] - corners[1]);
    float area = right.x * down.y - right.y * down.x;
    vec2 within = vec2(point.x * down.y - point.y * down.x, right.x * point.y - right.y * point.x);
    within /= abs(area) > 1e-6 ? area : 1e-6;
    vec2 footprint = max(fwidth(within), 1e-6);
    vec2 edges = clamp((1.0 - abs(within)) / footprint + 0.5, 0.0, 1.0);

    // Staying a pixel or a texel inside the frame keeps its neighbours from bleeding in.
    vec2 scale = vec2(0.5 / float(frames), 0.5);
    vec2 inset = min(max(footprint, 0.5 / (scale * vec2(textureSize(strip, 0)))), 1.0);
    vec2 uv = (clamp(within, inset - 1.0, 1.0 - inset) + vec2(2.0 * pose.z + 1.0, 1.0)) * scale;
    vec4 texel = textureGrad(strip, uv, dFdx(within) * scale, dFdy(within) * scale);

    float light = min(color.a, 1.0) * texel.a * edges.x * edges.y * (1.0 + shine.x);
    result = emit(texel.rgb / max(texel.a, 1e-4), light) + flare();
}
