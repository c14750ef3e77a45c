/* Prints a shipped shader as the driver gets it: expand_shader NAME [DEFINES] */
#include <stdio.h>

#include "base/path.h"
#include "gl/glsl_source.h"

static char *read_shipped(void *unused, const char *name, char path[PATH_CAPACITY], Error *error) {
    (void)unused;
    return path_join(SOURCE_ROOT "/shaders", name, path, error)
               ? text_read_file(path, 1 << 20, error)
               : NULL;
}

int main(int argc, char **argv) {
    Error error = {ERROR_INPUT, "usage: expand_shader NAME [DEFINES]"};
    GlslSource *source =
        argc > 1 ? glsl_expand(argv[1], argv[2], read_shipped, NULL, &error) : NULL;
    if (!source) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    fputs(source->text, stdout);
    glsl_free(source);
    return 0;
}
