// All puffs, laid one over another. Red is how far the visible surface faces the light, and green
// its place in the palette, both times blue, the opacity. Alpha sums all puffs, hidden ones too.
#include "lib/frame.glsl"
#include "sun.glsl"

uniform sampler2D body;
