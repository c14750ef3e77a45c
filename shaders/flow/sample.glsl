// Bilinear lookups in a staggered field. They return the whole texel; positions are in cells.

vec4 sample_u_faces(sampler2D field, vec2 position) {
    vec2 size = vec2(textureSize(field, 0));
    return textureLod(field, vec2(position.x + 0.5, min(position.y, size.y - 1.5)) / size, 0.0);
}

vec4 sample_v_faces(sampler2D field, vec2 position) {
    vec2 size = vec2(textureSize(field, 0));
    return textureLod(field, vec2(min(position.x, size.x - 1.5), position.y + 0.5) / size, 0.0);
}

vec2 sample_velocity(sampler2D field, vec2 position) {
    return vec2(sample_u_faces(field, position).x, sample_v_faces(field, position).y);
}
