// Compilers may fold isnan() away, so this reads the exponent's bits.
bvec4 is_finite(vec4 value) {
    const uint EXPONENT = 0x7f800000u;
    return notEqual(floatBitsToUint(value) & EXPONENT, uvec4(EXPONENT));
}
