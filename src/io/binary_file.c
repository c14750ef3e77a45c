#include "io/binary_file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

FILE *binary_file_open(const char *path, size_t *size, Error *error) {
    struct stat status = {0};
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        error_set(error, ERROR_INPUT, "it is %s",
                  S_ISDIR(status.st_mode) ? "a folder" : "not a regular file");
        return NULL;
    }
    FILE *stream = fopen(path, "rb");
    if (!stream)
        error_set(error, ERROR_INPUT, "%s", strerror(errno));
    *size = (size_t)status.st_size;
    return stream;
}

bool binary_file_read(FILE *stream, void *bytes, size_t size, Error *error) {
    return fread(bytes, 1, size, stream) == size ||
           fail_input(error, "%s", ferror(stream) ? strerror(errno) : "the file is truncated");
}
