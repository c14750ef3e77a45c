// Lagrange weights for samples at -1, 0, 1 and 2. As an advection scheme this is third order.
vec4 cubic_weights(float at) {
    vec4 from = at - vec4(-1.0, 0.0, 1.0, 2.0);
    return from.yxxx * from.zzyy * from.wwwz * vec4(-1.0 / 6.0, 0.5, -0.5, 1.0 / 6.0);
}
