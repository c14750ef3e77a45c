// What the ways of drawing a body share.
#include "lib/color.glsl"
#include "lib/frame.glsl"

uniform float body_count;
uniform float cell; // The side of a cell of gathered light, in world units.
uniform float fade; // 1, but dips to 0 between the autopilot's rounds.
