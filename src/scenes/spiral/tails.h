/* The fading path behind each particle. All particles turn alike, so one table of recent turns
 * retraces any of them from its position and velocity. The picture so needs no memory of earlier
 * frames: it is the same at any frame rate or size, and after a load. */
#pragma once

#include "gl/program.h"

enum { TAIL_TICKS = 1024 };

typedef struct Tails {
    float turns[TAIL_TICKS]; /* Radians, the latest tick first. */
    Target path;
} Tails;

bool tails_create(Tails *tails, Error *error);

/* Safe on zeroed Tails. */
void tails_destroy(Tails *tails);

void tails_record(Tails *tails, float turn);

/* Sets the uniforms for tails that lose `fade` of their strength a tick, or more if they would last
 * over `most_ticks`. Returns how many segments draw them smoothly at `speed`, in units a tick. */
int tails_prepare(const Tails *tails, const Program *program, float fade, float most_ticks,
                  float speed);
