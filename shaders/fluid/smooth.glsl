// A cubic B-spline through four bilinear lookups, so that a coarse grid shows no facets.
vec4 sample_smooth(sampler2D field, vec2 place) {
    vec2 size = vec2(textureSize(field, 0)), index = place * size - 0.5;
    vec2 at = fract(index), back = 1.0 - at, whole = floor(index) + 0.5;
    vec2 first = back * back * back / 6.0, last = at * at * at / 6.0;
    vec2 far = 0.5 * back * back * (back - 2.0) + 2.0 / 3.0 + last;
    vec2 low = (whole - first / (1.0 - far)) / size, high = (whole + 1.0 + last / far) / size;
    return mix(mix(textureLod(field, low, 0.0), textureLod(field, vec2(high.x, low.y), 0.0), far.x),
               mix(textureLod(field, vec2(low.x, high.y), 0.0), textureLod(field, high, 0.0), far.x),
               far.y);
}

// Where a point of the frame is in a field that has a texel for each corner of a cell.
vec2 among_corners(sampler2D field, vec2 place) {
    vec2 size = vec2(textureSize(field, 0));
    return (place * (size - 1.0) + 0.5) / size;
}
