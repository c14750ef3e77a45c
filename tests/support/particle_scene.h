/* Reading the particle scenes through a Rig. */
#pragma once

#include "base/maths.h"
#include "support/rig.h"

int particle_count(Rig *rig);

/* A row of an (n, 2) array. A negative index counts back from the newest. */
Vec2 particle_row(Rig *rig, const char *array, int index);
