/* Built in place of headless.c where there is no EGL, as on macOS. */
#include "platform/headless.h"

Headless *headless_open(Error *error) {
    error_set(error, ERROR_RUNNING, "--headless needs EGL, and this billow was built without it");
    return NULL;
}

void headless_close(Headless *headless) {
    (void)headless;
}
