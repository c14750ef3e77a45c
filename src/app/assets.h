/* Where the shipped shaders and presets are. */
#pragma once

#include "base/text.h"

typedef struct Assets {
    char shaders[PATH_CAPACITY], presets[PATH_CAPACITY];
} Assets;

/* Looks relative to the program, so an installed prefix can be moved. */
bool assets_find(Assets *assets, Error *error);

/* This program's own file. */
bool program_path(char path[PATH_CAPACITY], Error *error);
