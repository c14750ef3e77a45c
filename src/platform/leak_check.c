/* LeakSanitizer takes the memory of a driver that has been unloaded for a leak. In sanitizer builds
 * this keeps drivers loaded, and real leaks are still found. */
#include <dlfcn.h>

int dlclose(void *handle) {
    (void)handle;
    return 0;
}
