#include "support/particle_scene.h"

#include "support/check.h"

int particle_count(Rig *rig) {
    return (int)rig_measure(rig, "alive");
}

Vec2 particle_row(Rig *rig, const char *array, int index) {
    const Array *rows = rig_array(rig, array);
    int count = (int)rows->shape[0];
    require(index >= -count && index < count);
    return ((const Vec2 *)rows->data)[index < 0 ? count + index : index];
}
