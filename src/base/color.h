#pragma once

#include <stdint.h>

#include "base/error.h"

/* Linear light. Text has sRGB, as #rrggbb. */
typedef struct Color {
    float r, g, b;
} Color;

enum { PALETTE_MAX_COLORS = 16 };

typedef struct Palette {
    int count;
    int named; /* Its index in PALETTE_NAMES, or -1 for a user's list. */
    Color colors[PALETTE_MAX_COLORS];
} Palette;

extern const char *const PALETTE_NAMES[]; /* Ends with NULL. */

float srgb_to_linear(float encoded);
float linear_to_srgb(float linear);

Color color_mix(Color from, Color to, float share);
float color_luminance(Color color);

/* Hue in turns; saturation and value from 0 to 1, in sRGB as a colour picker has them. */
Color color_from_hsv(float hue, float saturation, float value);
void color_to_hsv(Color color, float hsv[3]);

/* In sRGB, as 0xrrggbb. */
uint32_t color_to_rgb(Color color);

bool color_parse(const char *text, Color *color, Error *error);
void color_append(Color color, char *text, size_t capacity);

bool palette_parse(const char *text, Palette *palette, Error *error);
void palette_append(const Palette *palette, char *text, size_t capacity);

/* The first colour at 0, through the others, and round to the first again at 1. */
Color palette_cycle(const Palette *palette, float position);
