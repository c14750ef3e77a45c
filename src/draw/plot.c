#include "draw/plot.h"

static const Ink SERIES_INKS[PLOT_SERIES] = {0x5ec8ffff, 0xffb454ff};

void plot_push(Plot *plot, float first, float second) {
    plot->samples[0][plot->next] = isfinite(first) ? first : 0;
    plot->samples[1][plot->next] = isfinite(second) ? second : 0;
    plot->next = (plot->next + 1) % PLOT_SAMPLES;
    plot->count = min_int(plot->count + 1, PLOT_SAMPLES);
}

static float sample_at(const Plot *plot, int series, int age) {
    return plot->samples[series][(plot->next + PLOT_SAMPLES - 1 - age) % PLOT_SAMPLES];
}

static int series_count(const Plot *plot) {
    return plot->names[1] ? 2 : 1;
}

/* Takes in zero, and ends on round numbers so that the axis seldom jumps. */
static void find_range(const Plot *plot, float *low, float *high) {
    *low = *high = 0;
    for (int series = 0; series < series_count(plot); series++) {
        for (int age = 0; age < plot->count; age++) {
            *low = fminf(*low, sample_at(plot, series, age));
            *high = fmaxf(*high, sample_at(plot, series, age));
        }
    }
    float step = powf(10, floorf(log10f(fmaxf(*high - *low, 1e-4f)))) / 2;
    *low = floorf(*low / step) * step;
    *high = fmaxf(ceilf(*high / step) * step, *low + step);
}

void plot_draw(const Plot *plot, Overlay *overlay, Box box) {
    const Ink faint = 0x9aa3b5ff;
    float low, high;
    find_range(plot, &low, &high);
    overlay_box(overlay, box, 7, 0x06080de0);
    Box area = {box.x + 54, box.y + 30, box.width - 66, box.height - 42};
    float bottom = area.y + area.height, units_to_y = area.height / (high - low);
    overlay_text(overlay, (Vec2){area.x - 6, area.y}, 1, TEXT_SMALL, faint, "%.3g", high);
    overlay_text(overlay, (Vec2){area.x - 6, bottom}, 1, TEXT_SMALL, faint, "%.3g", low);
    overlay_box(overlay, (Box){area.x, bottom + low * units_to_y, area.width, 1}, 0, 0xffffff38);
    overlay_text(overlay, (Vec2){area.x + area.width, box.y + 14}, 1, TEXT_SMALL, faint, "%d s",
                 PLOT_SAMPLES / TICKS_PER_SECOND);

    Vec2 label = {box.x + 12, box.y + 14};
    for (int series = 0; series < series_count(plot); series++) {
        Ink ink = SERIES_INKS[series];
        label.x += 14 + overlay_text(overlay, label, 0, TEXT_SMALL, ink, "%s %+.3f",
                                     plot->names[series], sample_at(plot, series, 0));
        Vec2 newer = {0};
        for (int age = 0; age < plot->count; age++) {
            Vec2 point = {area.x + area.width * (1 - (float)age / (PLOT_SAMPLES - 1)),
                          bottom - (sample_at(plot, series, age) - low) * units_to_y};
            if (age > 0)
                overlay_line(overlay, newer, point, 1.4f, ink);
            newer = point;
        }
    }
}
