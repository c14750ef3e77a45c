#include "app/assets.h"

#include <limits.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/path.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

static bool resolve(const char *path, char out[PATH_CAPACITY]) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) && text_format(out, PATH_CAPACITY, "%s", resolved);
}

bool program_path(char path[PATH_CAPACITY], Error *error) {
    char link[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(link, &(uint32_t){sizeof link});
#endif
    return resolve(link, path) ||
           fail_running(error, "cannot tell where the program is: %s cannot be followed", link);
}

static bool find_folder(const char *beside, const char *prefix, const char *name,
                        char out[PATH_CAPACITY]) {
    char path[PATH_CAPACITY];
    return text_format(path, sizeof path, "%s/%s%s", beside, prefix, name) && resolve(path, out);
}

bool assets_find(Assets *assets, Error *error) {
    char program[PATH_CAPACITY], folder[PATH_CAPACITY];
    if (!program_path(program, error))
        return false;
    path_folder(program, folder);
    /* A build folder has links to the source, so that saving a shader there shows at once. */
    const char *prefixes[] = {"billow-", DATA_FROM_PROGRAM "/"};
    for (int i = 0; i < COUNT_OF(prefixes); i++)
        if (find_folder(folder, prefixes[i], "shaders", assets->shaders) &&
            find_folder(folder, prefixes[i], "presets", assets->presets))
            return true;
    return fail_running(error, "the shaders and presets are missing from %s/" DATA_FROM_PROGRAM,
                        folder);
}
