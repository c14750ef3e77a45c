// What the sunbeams and the eye agree on.
#include "lib/frame.glsl"

uniform sampler2D surface;
uniform sampler2D swell_slopes;
uniform float depth; // @param 480 0..800 Of the water, in world units: deeper bends light further

// At small angles a ray moves sideways by depth * slope * (1 - 1 / 1.33).
const float BENDING = 0.25;

// Caustics are kept as the root of their share of this, to make the most of eight bits.
const float BRIGHTEST_CAUSTIC = 9.0;
