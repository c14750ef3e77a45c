#version 330 core
// The user's image, laid over the dye, as thickly as shows its own alpha.
#include "opacity.glsl"

uniform float image_size; // @param 1 0.05..2 Size of the image; at 1 it just fits the frame

uniform sampler2D picture;
uniform vec2 extent; // The share of the frame that it covers at size 1.
uniform float share;
in vec2 uv;
out vec4 dye;

void main() {
    vec2 place = (uv - 0.5) / (extent * image_size) + 0.5;
    dye = texture(picture, place);
    dye *= amount_for(dye.a) / max(dye.a, 1e-6) * share * float(place == clamp(place, 0.0, 1.0));
}
