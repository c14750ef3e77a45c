// One stray NaN, or a sum past the range of a half float, must not spread or turn black.
vec4 read_canvas(sampler2D canvas, vec2 place) {
    uvec4 bits = floatBitsToUint(textureLod(canvas, place, 0.0));
    // As bits, every NaN and every negative number lies above infinity.
    bits *= uvec4(lessThanEqual(bits, uvec4(0x7f800000u)));
    return min(uintBitsToFloat(bits), vec4(vec3(1000.0), 1.0));
}
