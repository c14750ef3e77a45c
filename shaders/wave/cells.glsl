// A texel holds four cells of a row, left to right.

// The centres of a texel's four cells.
vec4 centres_x(float texel_centre) {
    return 4.0 * texel_centre + vec4(-1.5, -0.5, 0.5, 1.5);
}

float cell_value(sampler2D field, ivec2 cell) {
    vec4 values = texelFetch(field, ivec2(cell.x >> 2, cell.y), 0);
    vec2 pair = (cell.x & 2) == 0 ? values.xy : values.zw;
    return (cell.x & 1) == 0 ? pair.x : pair.y;
}
