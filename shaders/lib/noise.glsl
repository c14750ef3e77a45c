// Integer hashes, which give the same values on every driver, and smooth noise from them.

uint hash_bits(uint bits) {
    bits = (bits ^ (bits >> 16)) * 0x7feb352du;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
    return bits ^ (bits >> 16);
}

// 0 to 1.
float hash(uint bits) {
    return float(hash_bits(bits) >> 8) / 16777216.0;
}

float hash(ivec2 cell) {
    return hash(uint(cell.x) + uint(cell.y) * 0x9e3779b9u);
}

// 0 to 1, with features one unit across.
float value_noise(vec2 position) {
    ivec2 cell = ivec2(floor(position));
    vec2 share = smoothstep(0.0, 1.0, fract(position));
    return mix(mix(hash(cell), hash(cell + ivec2(1, 0)), share.x),
               mix(hash(cell + ivec2(0, 1)), hash(cell + ivec2(1, 1)), share.x), share.y);
}
