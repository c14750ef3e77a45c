// For a fragment shader that follows lib/ribbon.vert.
#include "lib/frame.glsl"

in Ribbon {
    vec2 offset; // From the centre line, in world units.
    float half_width;
    float along; // 0 at the head, 1 at the tail.
    flat float shade, strength;
} ribbon;

// How much of the pixel the ribbon covers, however thin it is. The filter is a bell two pixels
// wide, since with a box, close threads beat against the pixel grid.
float ribbon_coverage() {
    float from_centre = length(ribbon.offset);
    return smoothstep(-frame.pixel, frame.pixel, from_centre + ribbon.half_width) -
           smoothstep(-frame.pixel, frame.pixel, from_centre - ribbon.half_width);
}
