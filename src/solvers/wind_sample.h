#pragma once

#include "base/maths.h"
#include "billow/common.h"

/* The air's velocity at a point, in units per tick, blended from the four nearest cells. */
static inline Vec2 wind_sample(const bw_wind *wind, float x, float y) {
    float columns = (float)wind->columns, rows = (float)wind->rows;
    float cell_x = clamp(x * (columns / wind->width) - 0.5f, 0, columns - 1);
    float cell_y = clamp(y * (rows / wind->height) - 0.5f, 0, rows - 1);
    int left = min_int((int)cell_x, wind->columns - 2);
    int top = min_int((int)cell_y, wind->rows - 2);
    float across = cell_x - (float)left, down = cell_y - (float)top;
    const float *above = wind->velocity + 2 * (top * wind->columns + left);
    const float *below = above + 2 * wind->columns;
    return (Vec2){mix(mix(above[0], above[2], across), mix(below[0], below[2], across), down),
                  mix(mix(above[1], above[3], across), mix(below[1], below[3], across), down)};
}
