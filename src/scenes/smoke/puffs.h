/* What a puff looks like: the user's image, or a generated texture. */
#pragma once

#include "draw/picture.h"
#include "gl/shaders.h"

typedef enum Shading { SHADING_FLAT, SHADING_VOLUME } Shading;

typedef struct Puffs {
    Picture image;
    Target generated;
    const Program *generator;
    uint64_t generated_version;
    const Program *programs[2]; /* By Shading. */
} Puffs;

/* `image_path` may be empty. An image is always drawn flat. */
bool puffs_create(Puffs *puffs, Shaders *shaders, const char *image_path, Error *error);

/* Safe on zeroed Puffs. */
void puffs_destroy(Puffs *puffs);

/* Brings the texture up to date. It may bind another target and program. */
void puffs_refresh(Puffs *puffs);

/* Hands the texture to one of `programs`, which is in use. */
void puffs_bind(const Puffs *puffs, const Program *program);
