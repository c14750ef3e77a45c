/* Small plots of a result beside its reference. Axes are fitted to the data. */
#pragma once

#include "base/error.h"

enum { PLOT_MAX_SERIES = 4 };

typedef struct PlotSeries {
    const char *label;
    const double *x, *y;
    int count;
    enum { PLOT_LINE, PLOT_DASHES, PLOT_DOTS } style;
} PlotSeries;

typedef struct Plot {
    const char *title, *x_label, *y_label;
    PlotSeries series[PLOT_MAX_SERIES]; /* Up to the first with no label. */
} Plot;

/* Writes FOLDER/NAME.svg. */
bool svg_plot_write(const char *folder, const char *name, const Plot *plot, Error *error);
