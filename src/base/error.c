#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Messages quote the user's text, which must not break the line or drive the terminal. */
static void blank_control_characters(char *text) {
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == 0x7f)
            *text = ' ';
}

void error_set(Error *error, ErrorKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    blank_control_characters(error->message);
    error->kind = kind;
}

void error_prefix(Error *error, const char *format, ...) {
    char context[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
    Error cause = *error;
    error_set(error, cause.kind, "%s: %s", context, cause.message);
}

void error_abort(const Error *error) {
    fprintf(stderr, "billow: internal error: %s\n", error->message);
    abort();
}

void *allocate(size_t count, size_t item_size, Error *error) {
    void *memory = calloc(count ? count : 1, item_size);
    if (!memory)
        error_set(error, ERROR_RUNNING, "out of memory: %.0f MB more were needed",
                  (double)count * (double)item_size / 1e6);
    return memory;
}
