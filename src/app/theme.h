/* The look that the panel, the help and the notices share. */
#pragma once

#include "draw/overlay.h"

#define INK_CARD 0x0d1018eeu
#define INK_EDGE 0xffffff1fu
#define INK_TEXT 0xe9edf5ffu
#define INK_SOFT 0xa7b0c2ffu
#define INK_FAINT 0x6f7a90ffu
#define INK_ACCENT 0x5ec8ffffu
#define INK_CHANGED 0xffc46bffu
#define INK_ALARM 0xff6b7affu

#define MARGIN 12.0f
#define PADDING 14.0f
#define LINE_HEIGHT 17.0f

void card_draw(Overlay *overlay, Box box, Ink edge);

/* Breaks text at spaces to fit box.width, and draws the lines that fit box.height. Returns the
 * height that all would take, so a box of no height measures. */
float paragraph_draw(Overlay *overlay, Box box, TextSize size, Ink ink, const char *text);
