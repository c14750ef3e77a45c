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

bool assets_at(Assets *assets, const char *root, Error *error) {
    return path_join(root, "shaders", assets->shaders, error) &&
           path_join(root, "presets", assets->presets, error);
}

bool assets_find(Assets *assets, Error *error) {
    char program[PATH_CAPACITY], folder[PATH_CAPACITY], path[PATH_CAPACITY], root[PATH_CAPACITY];
    if (!program_path(program, error))
        return false;
    path_folder(program, folder);
    /* A build folder has a link to the source, so that saving a shader there shows at once. */
    const char *places[] = {"billow-source", DATA_FROM_PROGRAM};
    for (int i = 0; i < COUNT_OF(places); i++)
        if (path_join(folder, places[i], path, error) && resolve(path, root))
            return assets_at(assets, root, error);
    return fail_running(error, "the shaders and presets are missing from %s", path);
}
