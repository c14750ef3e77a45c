/* The fading path behind each particle. All particles turn alike, so one table of recent turns
 * retraces any of them from its position and velocity. The picture so needs no memory of earlier
 * frames: it is the same at any frame rate or size, and after a load. */
#pragma once

#include "gl/program.h"

enum { WAKE_TICKS = 1024 };

typedef struct Wake {
    float turns[WAKE_TICKS]; /* Radians, the latest tick first. */
    Target path;
} Wake;

bool wake_create(Wake *wake, Error *error);

/* Safe on a zeroed Wake. */
void wake_destroy(Wake *wake);

void wake_record(Wake *wake, float turn);

/* Sets the uniforms for tails that lose `fade` of their strength a tick, or more if they would last
 * over `most_ticks`. Returns how many segments draw them smoothly at `speed`, in units a tick. */
int wake_prepare(const Wake *wake, const Program *program, float fade, float most_ticks,
                 float speed);
