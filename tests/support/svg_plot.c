#include "support/svg_plot.h"

#include <math.h>
#include <string.h>

#include "io/safe_file.h"

/* In pixels. */
enum { WIDTH = 640, HEIGHT = 360, LEFT = 68, RIGHT = 620, TOP = 60, BOTTOM = 312, LETTER = 7 };

typedef struct Axis {
    double low, high, step;
    double first_pixel, last_pixel;
} Axis;

static int count_series(const SvgPlot *plot) {
    int count = 0;
    while (count < SVG_MAX_SERIES && plot->series[count].label)
        count++;
    return count;
}

static Axis fit_axis(const SvgPlot *plot, bool vertical) {
    double low = INFINITY, high = -INFINITY;
    for (const SvgSeries *series = plot->series; series < plot->series + count_series(plot);
         series++)
        for (int i = 0; i < series->count; i++) {
            double value = vertical ? series->y[i] : series->x[i];
            low = isfinite(value) ? fmin(low, value) : low;
            high = isfinite(value) ? fmax(high, value) : high;
        }
    if (!(high > low)) {
        low = isfinite(low) ? low : 0;
        high = low + 1;
    }
    double rough = (high - low) / 8, decade = pow(10, floor(log10(rough)));
    double step = decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : 2);
    return (Axis){floor(low / step + 1e-6) * step, ceil(high / step - 1e-6) * step, step,
                  vertical ? BOTTOM : LEFT, vertical ? TOP : RIGHT};
}

static double place(const Axis *axis, double value) {
    double share = (value - axis->low) / (axis->high - axis->low);
    return axis->first_pixel + share * (axis->last_pixel - axis->first_pixel);
}

static void write_text(FILE *svg, double x, double y, const char *attributes, const char *text) {
    fprintf(svg, "<text x='%.0f' y='%.0f' %s>", x, y, attributes);
    for (; *text; text++)
        if (strchr("<>&", *text))
            fprintf(svg, "&#%d;", *text);
        else
            fputc(*text, svg);
    fputs("</text>\n", svg);
}

static void write_ticks(FILE *svg, const Axis *axis, bool vertical) {
    for (long tick = lround(axis->low / axis->step); tick <= lround(axis->high / axis->step);
         tick++) {
        double value = (double)tick * axis->step, at = place(axis, value);
        char number[32];
        snprintf(number, sizeof number, "%g", value);
        if (vertical) {
            fprintf(svg, "<path d='M%d %.0fH%d' stroke='#e4e4e4'/>", LEFT, at, RIGHT);
            write_text(svg, LEFT - 6, at + 4, "text-anchor='end'", number);
        } else {
            fprintf(svg, "<path d='M%.0f %dV%d' stroke='#e4e4e4'/>", at, TOP, BOTTOM);
            write_text(svg, at, BOTTOM + 17, "text-anchor='middle'", number);
        }
    }
}

/* A dot is a stroke of no length with round ends, so each series and its key are one path. */
static void write_series(FILE *svg, const SvgSeries *series, const char *colour, const Axis *x,
                         const Axis *y, int key_left) {
    bool dots = series->style == SVG_DOTS, joined = false;
    fprintf(svg, "<path fill='none' stroke='%s' stroke-linecap='round' stroke-width='%s'%s d='",
            colour, dots ? "7" : "1.8",
            series->style == SVG_DASHES ? " stroke-dasharray='5 5'" : "");
    fprintf(svg, "M%d 44h%s", dots ? key_left + 10 : key_left, dots ? ".01" : "20");
    for (int i = 0; i < series->count; i++) {
        bool finite = isfinite(series->x[i]) && isfinite(series->y[i]);
        if (finite)
            fprintf(svg, "%c%.1f %.1f%s", joined ? 'L' : 'M', place(x, series->x[i]),
                    place(y, series->y[i]), dots ? "h.01" : "");
        joined = finite && !dots;
    }
    fputs("'/>\n", svg);
    write_text(svg, key_left + 26, 48, "", series->label);
}

bool svg_plot_write(const char *folder, const char *name, const SvgPlot *plot, Error *error) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.svg", folder, name);
    SafeFile file;
    if (!safe_file_open(&file, path, error))
        return false;
    FILE *svg = file.stream;
    fprintf(svg,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-size='12' "
            "font-family='sans-serif' fill='#222'>\n<rect width='%d' height='%d' fill='#fff'/>\n",
            WIDTH, HEIGHT, WIDTH, HEIGHT);
    write_text(svg, LEFT, 24, "font-size='15' font-weight='bold'", plot->title);
    write_text(svg, (LEFT + RIGHT) / 2.0, HEIGHT - 10, "text-anchor='middle'", plot->x_label);
    write_text(svg, -(TOP + BOTTOM) / 2.0, 18, "text-anchor='middle' transform='rotate(-90)'",
               plot->y_label);
    Axis x = fit_axis(plot, false), y = fit_axis(plot, true);
    write_ticks(svg, &x, false);
    write_ticks(svg, &y, true);
    /* Okabe and Ito's colours, which stay apart with any colour vision. */
    const char *colours[SVG_MAX_SERIES] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7"};
    for (int i = 0, key_left = LEFT; i < count_series(plot); i++) {
        write_series(svg, &plot->series[i], colours[i], &x, &y, key_left);
        key_left += 36 + LETTER * (int)strlen(plot->series[i].label);
    }
    fputs("</svg>\n", svg);
    return safe_file_commit(&file, error);
}
