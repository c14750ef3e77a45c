/* The dark card on which the probe's plot and the legend are drawn, readable on any picture. */
#pragma once

#include "scenes/scene.h"

#define CARD_INK 0xe8eef4ffu
enum { CARD_MARGIN = 18, CARD_PADDING = 12, CARD_TEXT_HEIGHT = 22 };

/* Draws a card with the program in use, built on shaders/ripple/card.vert. `content` is in
 * the overlay's units, and the card leaves room for a line of text above and below it. */
void ripple_card_draw(const Program *program, const Canvas *canvas, Box content);
