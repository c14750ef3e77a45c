#include "support/scratch.h"

#include <dirent.h>
#include <ftw.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "io/binary_file.h"
#include "io/image.h"
#include "io/npy.h"
#include "support/check.h"

static char folder[PATH_MAX];

int scratch_enter(void **unused __attribute__((unused))) {
    snprintf(folder, sizeof folder, "%s/scratch-XXXXXX", BUILD_ROOT);
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

int scratch_leave(void **unused __attribute__((unused))) {
    return chdir(BUILD_ROOT) || nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void scratch_write(const char *path, const void *bytes, size_t size) {
    FILE *stream = fopen(path, "wb");
    require(stream && fwrite(bytes, 1, size, stream) == size && fclose(stream) == 0);
}

void scratch_write_text(const char *path, const char *text) {
    scratch_write(path, text, strlen(text));
}

void scratch_write_png(const char *path, int width, int height, const void *rgba) {
    Error error;
    assert_ok(image_write_png(path, &(Image){width, height, (uint8_t *)rgba}, &error), &error);
}

void scratch_write_array(const char *path, Array array) {
    Error error;
    assert_ok(npy_write(path, &array, &error), &error);
}

void start_array(const char *name, ArrayType type, int rows, int columns, const void *data) {
    char path[64];
    text_format(path, sizeof path, "start/%s.npy", name);
    mkdir("start", 0700);
    scratch_write_array(path, (Array){type, columns ? 2 : 1, {rows, columns}, (void *)data});
}

char *scratch_read(const char *path, size_t *size) {
    Error error;
    size_t length;
    FILE *stream = binary_file_open(path, &length, &error);
    assert_ok(stream || fail_within(&error, "%s", path), &error);
    char *bytes = allocate(length + 1, 1, &error);
    assert_ok(bytes && binary_file_read(stream, bytes, length, &error), &error);
    fclose(stream);
    if (size)
        *size = length;
    return bytes;
}

void assert_file_holds(const char *path, const char *text) {
    char *held = scratch_read(path, NULL);
    assert_string_equal(held, text);
    free(held);
}

int scratch_count(void) {
    DIR *listing = opendir(".");
    require(listing);
    int count = -2; /* The listing has "." and "..". */
    while (readdir(listing))
        count++;
    closedir(listing);
    return count;
}
