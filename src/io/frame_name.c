#include "io/frame_name.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WIDTH_DIGITS = 2 };

bool frame_name(const char *pattern, long frame, char name[PATH_MAX], bool *numbered,
                Error *error) {
    *numbered = false;
    *name = '\0';
    int length = 0;
    for (const char *at = pattern; *at; at++) {
        size_t room = (size_t)(PATH_MAX - length);
        if (at[0] != '%' || at[1] == '%') {
            length += snprintf(name + length, room, "%c", *at);
            at += *at == '%';
        } else {
            size_t digits = strspn(at + 1, "0123456789");
            const char *end = at + 1 + digits;
            if (*end != 'd' || digits > MAX_WIDTH_DIGITS)
                return fail_input(error,
                                  "%s: '%.*s' has no meaning in an output name; write %%04d for "
                                  "the frame number, or %%%% for a percent sign",
                                  pattern, (int)(end - at) + 1, at);
            if (*numbered || strchr(end, '/'))
                return fail_input(error, "%s: the frame number goes once, in the file's own name",
                                  pattern);
            int width = digits ? (int)strtol(at + 1, NULL, 10) : 0;
            length += snprintf(name + length, room, "%0*ld", width, frame);
            *numbered = true;
            at = end;
        }
        if (length >= PATH_MAX)
            return fail_input(error, "the output name is too long");
    }
    return true;
}
