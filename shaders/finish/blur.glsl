// Four filtered taps, `reach` texels out along the diagonals.
vec3 blur(sampler2D source, vec2 place, float reach) {
    vec2 offset = reach / vec2(textureSize(source, 0));
    return 0.25 * (textureLod(source, place + offset, 0.0).rgb +
                   textureLod(source, place - offset, 0.0).rgb +
                   textureLod(source, place + vec2(offset.x, -offset.y), 0.0).rgb +
                   textureLod(source, place - vec2(offset.x, -offset.y), 0.0).rgb);
}
