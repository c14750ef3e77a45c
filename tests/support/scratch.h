/* A temporary folder for a test program to work in. */
#pragma once

#include <stddef.h>

#include "base/array.h"

/* cmocka fixtures: the first makes the folder current, the second removes it. */
int scratch_enter(void **unused);
int scratch_leave(void **unused);

#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

void scratch_write(const char *path, const void *bytes, size_t size);
void scratch_write_text(const char *path, const char *text);
void scratch_write_png(const char *path, int width, int height, const void *rgba);
void scratch_write_array(const char *path, Array array);
/* One array of a starting state, in the folder "start". `columns` 0 makes it a vector. */
void start_array(const char *name, ArrayType type, int rows, int columns, const void *data);
/* The whole file with a zero after it, for the caller to free. `size` may be NULL. */
char *scratch_read(const char *path, size_t *size);

void assert_file_holds(const char *path, const char *text);

/* How many files and folders the current folder has, hidden ones included. */
int scratch_count(void);
