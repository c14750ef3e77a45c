/* The colour scale of a view, and its legend. */
#pragma once

#include "draw/overlay.h"
#include "scenes/fluid/params.h"

enum { SCALE_STOPS = 9 };

typedef struct Scale {
    const char *title;
    const uint32_t *stops; /* Evenly spaced, as 0xrrggbb. */
    float low, high;
    float line_spacing; /* Flow between streamlines, or 0 for none. */
} Scale;

/* For any view but the dye. */
Scale scale_for(const FluidSettings *settings);

/* `share` runs from 0 at `low` to 1 at `high`. */
Color scale_color(const Scale *scale, float share);

void scale_draw_legend(const Scale *scale, Overlay *overlay);
