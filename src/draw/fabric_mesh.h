/* Turns a grid of linked points into triangles and strands. No GL. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "draw/camera.h"

/* Arrays go row by row from the top. */
typedef struct Weave {
    int columns, rows;
    Vec2 size;            /* Laid flat. */
    const float *points;  /* x, y and z. */
    const uint8_t *links; /* Whether the link to the right, and down, is whole. */
} Weave;

typedef struct FabricVertex {
    float position[3];
    float across[3], down[3]; /* Along the threads; of length 1 where they are not stretched. */
    float hollow;             /* Above 0 in a valley of the front, below 0 on a ridge. */
    float intact;             /* 0 at a torn edge, and 1 from two points in. */
} FabricVertex;

/* A straight piece of thread, or a dot if its ends are the same. */
typedef struct Strand {
    float from[3], to[3];
    Vec2 place;    /* On the sheet, 0 to 1. */
    float stretch; /* Its length over that at rest. */
} Strand;

typedef enum StrandKind {
    STRANDS_LOOSE, /* Whole links that have no fabric on either side. */
    STRANDS_LINKS,
    STRANDS_POINTS,
} StrandKind;

/* Working memory for a weave of one size. */
typedef struct FabricMesh {
    uint8_t *triangles; /* For the cell to the lower right of each point: which corners have one. */
    uint8_t *torn;      /* For each point: whether it ends a broken link. */
    uint16_t *layers;   /* For each point: its rank in depth. */
} FabricMesh;

bool fabric_mesh_create(FabricMesh *mesh, int points, Error *error);
void fabric_mesh_destroy(FabricMesh *mesh);

/* Finds where the weave is torn. Comes before the others. */
void fabric_mesh_survey(FabricMesh *mesh, const Weave *weave);

/* One for each point. */
void fabric_mesh_vertices(const FabricMesh *mesh, const Weave *weave, FabricVertex *vertices);

/* At most six for each point, the farthest cells first so that soft edges blend. Returns how many.
 */
int fabric_mesh_indices(FabricMesh *mesh, const Weave *weave, const Camera *camera,
                        uint32_t *indices);

/* Returns how many there are; `strands` may be NULL to ask only that. */
int fabric_mesh_strands(const FabricMesh *mesh, const Weave *weave, StrandKind kind,
                        Strand *strands);
