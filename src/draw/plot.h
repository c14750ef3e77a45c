/* A small live plot of one or two quantities against time. */
#pragma once

#include "draw/overlay.h"

enum { PLOT_SAMPLES = 300, PLOT_SERIES = 2 };

/* Starts zeroed, but for the names. */
typedef struct Plot {
    const char *names[PLOT_SERIES]; /* The second may be NULL. */
    float samples[PLOT_SERIES][PLOT_SAMPLES];
    int count, next;
} Plot;

/* Call once a tick. The oldest sample goes when the plot is full. */
void plot_push(Plot *plot, float first, float second);

/* Draws its own backing, and scales itself to the samples. About 280 by 110 units suits it. */
void plot_draw(const Plot *plot, Overlay *overlay, Box box);
