// A texel holds 2x2 cells: x is the top left, y the top right, z and w the two below.

vec4 fetch_clamped(sampler2D field, ivec2 texel) {
    return texelFetch(field, clamp(texel, ivec2(0), textureSize(field, 0) - 1), 0);
}

float fetch_cell(sampler2D field, ivec2 cell) {
    vec4 block = texelFetch(field, cell >> 1, 0);
    vec2 row = (cell.y & 1) == 0 ? block.xy : block.zw;
    return (cell.x & 1) == 0 ? row.x : row.y;
}

float total(vec4 block) {
    return (block.x + block.y) + (block.z + block.w);
}
