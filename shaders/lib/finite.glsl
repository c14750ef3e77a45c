// Compilers may fold isnan() away, so this reads the exponent's bits.
bvec4 is_finite(vec4 value) {
    const uint EXPONENT = 0x7f800000u;
    return notEqual(floatBitsToUint(value) & EXPONENT, uvec4(EXPONENT));
}

vec4 finite_or_zero(vec4 value) {
    return uintBitsToFloat(floatBitsToUint(value) * uvec4(is_finite(value)));
}
