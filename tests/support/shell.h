/* Runs commands as a user's script would. `billow` in them is the program that was just built. */
#pragma once

#include "base/error.h"

typedef struct Outcome {
    int status;
    char out[16384], err[4096]; /* The start of standard output and standard error. */
} Outcome;

/* In the current folder. The result stays valid until the next call. */
const Outcome *shell(const char *format, ...) PRINTF_LIKE(1);

/* Fails the test, with the command's own words, unless it exits 0. */
#define shell_ok(...) check_exit(shell(__VA_ARGS__), __FILE__, __LINE__)
const Outcome *check_exit(const Outcome *outcome, const char *file, int line);
