// A box with no solids, at some level. Its last column and row may be part of a cell wide.

uniform vec2 extent;     // In cells of this level.
uniform vec4 open_sides; // Left, top, right, bottom: 1 where the solution is 0 on that side.

// Along one axis, from the middle of a cell to the middle of the next, or to an open side.
// Each is one over the distance, or 0 where there is no such link.
float link_between(float width, float next_width) {
    return min(width, next_width) > 0.0 ? 2.0 / (width + next_width) : 0.0;
}

float link_out(float width, bool at_open_side) {
    return at_open_side && width > 0.0 ? 2.0 / width : 0.0;
}

// Of four cells in a line, from `first`.
vec4 cell_widths(int first, float span) {
    vec4 index = float(first) + vec4(0.0, 1.0, 2.0, 3.0);
    return clamp(span - index, 0.0, 1.0) * step(0.0, index);
}
