#pragma once

#include <stdio.h>

#include "base/error.h"

/* Opens a regular file for reading and tells its size in bytes. Messages do not name the file. */
FILE *binary_file_open(const char *path, size_t *size, Error *error);

bool binary_file_read(FILE *stream, void *bytes, size_t size, Error *error);
