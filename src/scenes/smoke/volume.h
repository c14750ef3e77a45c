/* Lights smoke as one body. Puffs add their thickness to three layers, front to back; light is then
 * traced through those, so no puff is shaded, or seen, by itself. */
#pragma once

#include "draw/canvas.h"
#include "gl/shaders.h"

typedef struct Volume {
    const Program *shadow_pass, *light_pass;
    Target thickness, shadow;
} Volume;

bool volume_create(Volume *volume, Shaders *shaders, Error *error);

/* Safe on a zeroed Volume. */
void volume_destroy(Volume *volume);

/* Binds the layers, empty and at most `most_rows` high, for puffs to be added to. */
bool volume_begin(Volume *volume, const Canvas *canvas, int most_rows, Error *error);

/* Draws what was added, lit. */
void volume_finish(const Volume *volume, const Canvas *canvas);
