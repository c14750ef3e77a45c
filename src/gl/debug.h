#pragma once

#include <glad/gl.h>
#include <stdbool.h>

/* Prints every GL error of the current context to standard error, and counts it. */
void debug_watch(void);
int debug_error_count(void);

void debug_label(GLenum kind, GLuint object, const char *label);

const char *renderer_name(void);
bool renderer_is_software(void);
