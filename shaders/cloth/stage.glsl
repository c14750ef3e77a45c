// The camera and the main light. View space has x to the right, y down and z away from the viewer.

uniform mat4 view;
uniform mat4 projection;
uniform float convergence; // One over the distance from the eye to the origin.
uniform mat4 light_view;   // From view space.

vec3 toward_eye(vec3 position) {
    return -normalize(vec3(position.xy * convergence, position.z * convergence + 1.0));
}

vec3 toward_light() {
    return -vec3(light_view[0].z, light_view[1].z, light_view[2].z);
}

// The place in the shadow map, and the nearness to the light, all from 0 to 1.
vec3 shadow_place(vec3 position) {
    float side = 1.1 * length(frame.world);
    return 0.5 + mat3(light_view) * position * vec3(1.0, 1.0, -1.0) / side;
}
