vec3 srgb_to_linear(vec3 encoded) {
    vec3 curve = pow((max(encoded, 0.04) + 0.055) / 1.055, vec3(2.4));
    return mix(curve, encoded / 12.92, lessThanEqual(encoded, vec3(0.04045)));
}

vec3 linear_to_srgb(vec3 linear) {
    vec3 curve = 1.055 * pow(max(linear, 0.003), vec3(1.0 / 2.4)) - 0.055;
    return mix(curve, linear * 12.92, lessThanEqual(linear, vec3(0.0031308)));
}

float brightest(vec3 color) {
    return max(color.r, max(color.g, color.b));
}

float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

// Hue in turns, as a colour picker has it. The result is linear.
vec3 hsv_to_linear(float hue, float saturation, float value) {
    vec3 pure = clamp(abs(6.0 * fract(hue - vec3(0.0, 1.0, 2.0) / 3.0) - 3.0) - 1.0, 0.0, 1.0);
    return srgb_to_linear(value * mix(vec3(1.0), pure, saturation));
}
