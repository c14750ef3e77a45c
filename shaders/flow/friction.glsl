// How strongly a face is tied to a neighbour. Where a solid's surface lies between them, the
// difference is taken over the distance to the surface instead (Gibou and others 2002).
vec2 friction_link(vec2 own_clearance, vec2 other_clearance) {
    return min(1.0 - min(other_clearance, 0.0) / max(own_clearance, 1e-6), 50.0);
}
