/* Lights smoke as one body. Puffs merge into a picture of its surface and its thickness, and light
 * is then traced through that, so billows shade each other. */
#pragma once

#include "draw/canvas.h"
#include "gl/shaders.h"

typedef struct Volume {
    const Program *shadow_pass, *light_pass;
    Target body, shadow;
} Volume;

bool volume_create(Volume *volume, Shaders *shaders, Error *error);

/* Safe on a zeroed Volume. */
void volume_destroy(Volume *volume);

/* Binds the body, empty and at most `most_rows` high, for puffs to be drawn onto. */
bool volume_begin(Volume *volume, const Canvas *canvas, int most_rows, Error *error);

/* Draws what was added, lit. */
void volume_finish(const Volume *volume, const Canvas *canvas);
