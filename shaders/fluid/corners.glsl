// Where a point of the frame is in a field that has a texel for each corner of a cell.
vec2 among_corners(sampler2D field, vec2 place) {
    vec2 size = vec2(textureSize(field, 0));
    return (place * (size - 1.0) + 0.5) / size;
}
