#version 330 core
#include "lib/frame.glsl"
#include "stage.glsl"

layout(location = 0) in vec3 point;
layout(location = 1) in vec3 point_across;
layout(location = 2) in vec3 point_down;
layout(location = 3) in float point_hollow;
layout(location = 4) in float point_intact;

uniform ivec2 points;

out vec3 position; // In view space, as are the threads' directions.
out vec3 across;
out vec3 down;
out vec2 place; // 0 to 1 over the sheet.
out float hollow;
out float intact;

void main() {
    position = (view * vec4(point, 1.0)).xyz;
    mat3 turn = mat3(view) / length(view[0].xyz);
    across = turn * point_across;
    down = turn * point_down;
    place = vec2(gl_VertexID % points.x, gl_VertexID / points.x) / vec2(points - 1);
    hollow = point_hollow;
    intact = point_intact;
#ifdef CASTER
    gl_Position = vec4((shadow_place(position) * 2.0 - 1.0) * vec3(1.0, 1.0, -1.0), 1.0);
#else
    gl_Position = projection * vec4(position, 1.0);
#endif
}
