#version 330 core
#include "lib/maths.glsl"
#include "card.glsl"

uniform sampler2D history;
uniform float range;
out vec4 result;

const vec3 TRACE_COLOR = vec3(1.0, 0.72, 0.25), AXIS_COLOR = vec3(0.06);
const float TRACE_RADIUS = 0.8, AXIS_RADIUS = 0.5;

vec2 point_at(int tick, int last) {
    tick = clamp(tick, 0, last);
    float level = clamp(texelFetch(history, ivec2(tick, 0), 0).r / range, -1.0, 1.0);
    return vec2(float(tick) / float(last), 0.5 - 0.5 * level) * content.zw;
}

void main() {
    int last = textureSize(history, 0).x - 1;
    int nearest = int(floor(position.x / content.z * float(last)));
    float to_trace = content.w;
    for (int tick = nearest - 1; tick <= nearest + 1; tick++) {
        vec2 from = point_at(tick, last), span = point_at(tick + 1, last) - from;
        to_trace = min(to_trace, length(from_segment(position - from, span)));
    }
    float to_axis = outside_content(vec2(0.0, AXIS_RADIUS - 0.5 * content.w), AXIS_RADIUS);
    result = mix(card(), paint(AXIS_COLOR, 1.0), coverage(to_axis));
    result = mix(result, paint(TRACE_COLOR, 1.0), coverage(to_trace - TRACE_RADIUS));
}
