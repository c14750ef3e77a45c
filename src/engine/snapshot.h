#pragma once

#include "scenes/scene.h"

enum { SNAPSHOT_SCENE, SNAPSHOT_WIND, SNAPSHOT_PARTS };

/* All state. A part that is absent has no arrays. */
typedef struct Snapshot {
    State parts[SNAPSHOT_PARTS];
} Snapshot;

/* Empty, but knowing which arrays it could hold. */
void snapshot_init(Snapshot *snapshot, const SceneType *type);

/* Safe on a zeroed Snapshot. */
void snapshot_free(Snapshot *snapshot);
