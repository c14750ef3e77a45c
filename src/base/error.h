/* A function that can fail takes an Error last, and returns false or NULL after filling it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* The values are the program's exit statuses. */
typedef enum ErrorKind { ERROR_NONE = 0, ERROR_RUNNING = 1, ERROR_INPUT = 2 } ErrorKind;

typedef struct Error {
    ErrorKind kind;
    char message[1536]; /* One line, lower case, no full stop. */
} Error;

void error_set(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3);

/* Puts "context: " before the message. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* For a mistake of ours, which no input can cause. */
_Noreturn void error_abort(const Error *error);

static inline bool error_returned(void) {
    return false;
}

/* Each of these is false, for `return fail_input(error, ...)`. */
#define fail_input(error, ...) (error_set(error, ERROR_INPUT, __VA_ARGS__), error_returned())
#define fail_running(error, ...) (error_set(error, ERROR_RUNNING, __VA_ARGS__), error_returned())
#define fail_within(error, ...) (error_prefix(error, __VA_ARGS__), error_returned())

/* Zeroed memory for `count` items, to be freed by the caller; or NULL and an error. */
void *allocate(size_t count, size_t item_size, Error *error);
