// The fragment side of card.vert.
#include "lib/frame.glsl"

uniform vec4 content;
uniform vec2 padding;
in vec2 position;

const float CARD_CORNER = 7.0;

// How much of this pixel lies within a shape that it is `outside` of by this far.
float coverage(float outside) {
    return clamp(0.5 - outside / fwidth(position.x), 0.0, 1.0);
}

float outside_content(vec2 margin, float corner) {
    vec2 beyond = abs(position - 0.5 * content.zw) - 0.5 * content.zw - margin + corner;
    return length(max(beyond, 0.0)) - corner;
}

vec4 card() {
    return paint(vec3(0.004, 0.006, 0.01), 0.97 * coverage(outside_content(padding, CARD_CORNER)));
}
