/* Small plots of a result beside its reference. Axes are fitted to the data. */
#pragma once

#include "base/error.h"

enum { SVG_MAX_SERIES = 4 };

typedef struct SvgSeries {
    const char *label;
    const double *x, *y;
    int count;
    enum { SVG_LINE, SVG_DASHES, SVG_DOTS } style;
} SvgSeries;

typedef struct SvgPlot {
    const char *title, *x_label, *y_label;
    SvgSeries series[SVG_MAX_SERIES]; /* Up to the first with no label. */
} SvgPlot;

/* Writes FOLDER/NAME.svg. */
bool svg_plot_write(const char *folder, const char *name, const SvgPlot *plot, Error *error);
