// Angles and vectors in the plane.

const float PI = 3.14159265, TAU = 2.0 * PI;

// The product of two complex numbers: `vector` turned and scaled by `by`.
vec2 turned(vec2 vector, vec2 by) {
    return vec2(vector.x * by.x - vector.y * by.y, vector.x * by.y + vector.y * by.x);
}

vec2 direction_at(float angle) {
    return vec2(cos(angle), sin(angle));
}

// Toward +x for a zero vector.
vec2 direction_of(vec2 vector) {
    return dot(vector, vector) > 1e-12 ? normalize(vector) : vec2(1.0, 0.0);
}

// To a point from the nearest place on a segment. `offset` is to the point from the segment's
// start, and `span` from its start to its end.
vec2 from_segment(vec2 offset, vec2 span) {
    return offset - span * clamp(dot(offset, span) / max(dot(span, span), 1e-12), 0.0, 1.0);
}
