#include "support/shell.h"

#include <stdio.h>
#include <sys/wait.h>

#include "base/text.h"
#include "io/child.h"
#include "support/check.h"

static void read_start(FILE *file, char *text, size_t capacity) {
    text[fread(text, 1, capacity - 1, file)] = '\0';
}

const Outcome *shell(const char *format, ...) {
    static Outcome outcome;
    char command[4096], script[sizeof command + 32];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    text_format(script, sizeof script, "PATH=\"$0:$PATH\"; %s", command);
    Child child;
    Error error;
    assert_ok(child_start(&child, (const char *[]){"sh", "-c", script, BUILD_ROOT, NULL}, &error),
              &error);
    int status = child_wait(&child);
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    read_start(child.output, outcome.out, sizeof outcome.out);
    read_start(child.complaints, outcome.err, sizeof outcome.err);
    child_free(&child);
    return &outcome;
}

const Outcome *check_exit(const Outcome *outcome, const char *file, int line) {
    Error error;
    error_set(&error, ERROR_RUNNING, "exit status %d: %s%s", outcome->status, outcome->err,
              outcome->out);
    if (outcome->status != 0)
        check_failed(error.message, file, line);
    return outcome;
}
