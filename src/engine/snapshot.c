#include "engine/snapshot.h"

#include "engine/wind.h"

void snapshot_init(Snapshot *snapshot, const SceneType *type) {
    static const ArraySpec NO_ARRAYS[] = {{0}};
    static const StateSpec NO_STATE = {.arrays = NO_ARRAYS};
    state_init(&snapshot->parts[SNAPSHOT_SCENE], &type->state);
    state_init(&snapshot->parts[SNAPSHOT_WIND], type->takes_wind ? &WIND_STATE : &NO_STATE);
}

void snapshot_free(Snapshot *snapshot) {
    for (int part = 0; part < SNAPSHOT_PARTS; part++)
        state_free(&snapshot->parts[part]);
}
