/* The system's monospace font, rasterised glyph by glyph into one texture. */
#pragma once

#include <stdint.h>

#include "gl/target.h"

typedef struct Font Font;

/* In pixels. */
typedef struct Glyph {
    int atlas_x, atlas_y, width, height;
    int left, top; /* From the pen, on the baseline, with y down. */
} Glyph;

Font *font_open(Error *error);
void font_close(Font *font);

/* Forgets all glyphs if the largest size to come has changed, or the atlas has filled. */
bool font_prepare(Font *font, int largest_pixels, Error *error);

/* One that does not fit in the atlas comes back empty. */
Glyph font_glyph(Font *font, uint32_t character, int pixels);

int font_advance(const Font *font, int pixels);
GLuint font_texture(const Font *font);

/* Takes one character from UTF-8 text. A bad byte gives U+FFFD. */
uint32_t font_next_character(const char **text);
