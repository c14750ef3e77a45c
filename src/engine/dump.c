#include "engine/dump.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"
#include "io/npy.h"
#include "io/safe_file.h"

static bool array_path(const char *folder, const char *name, char path[PATH_CAPACITY],
                       Error *error) {
    char file[96];
    text_format(file, sizeof file, "%s.npy", name);
    return path_join(folder, file, path, error);
}

bool dump_check(const char *folder, Error *error) {
    char path[PATH_CAPACITY];
    if (path_is_folder(folder))
        return path_join(folder, DUMP_INDEX, path, error) && safe_file_check(path, error);
    if (path_exists(folder))
        return fail_input(error, "cannot dump to %s: it is a file, and a dump is a folder", folder);
    if (!path_join("", folder, path, error))
        return false;
    for (size_t length = strlen(path); length > 1 && path[length - 1] == '/'; length--)
        path[length - 1] = '\0';
    return safe_file_check(path, error);
}

static bool write_index(const Engine *engine, const char *folder, Error *error) {
    char path[PATH_CAPACITY];
    SafeFile file;
    if (!path_join(folder, DUMP_INDEX, path, error) || !safe_file_open(&file, path, error))
        return false;
    stage_write_preset(engine->stage, file.stream);
    fprintf(file.stream,
            "\n# run\ntick = %" PRId64 "\nscene_tick = %" PRId64 "\nshape = %d %d\npointer = ",
            engine->tick, engine->stage->age, engine->shape.width, engine->shape.height);
    input_write(&engine->input, file.stream);
    fputc('\n', file.stream);
    return safe_file_commit(&file, error);
}

static bool write_arrays(const State *state, const char *folder, Error *error) {
    char path[PATH_CAPACITY];
    for (int i = 0; i < STATE_MAX_ARRAYS; i++)
        if (state->arrays[i].data &&
            !(array_path(folder, state->spec->arrays[i].name, path, error) &&
              npy_write(path, &state->arrays[i], error)))
            return false;
    return true;
}

/* Arrays left from an earlier dump would be loaded with the new ones. */
static void remove_stale_arrays(const StateSpec *spec, const char *folder, const char *staging) {
    char path[PATH_CAPACITY];
    Error error;
    for (const ArraySpec *array = spec->arrays; array->name; array++)
        if (array_path(staging, array->name, path, &error) && !path_exists(path) &&
            array_path(folder, array->name, path, &error))
            unlink(path);
}

static void remove_earlier_dump(const char *folder, const char *staging) {
    char path[PATH_CAPACITY];
    Error error;
    Preset *earlier =
        path_join(folder, DUMP_INDEX, path, &error) ? preset_read(path, &error) : NULL;
    if (earlier && earlier->scene) {
        Snapshot names;
        snapshot_init(&names, earlier->scene);
        for (int part = 0; part < SNAPSHOT_PARTS; part++)
            remove_stale_arrays(names.parts[part].spec, folder, staging);
    }
    free(earlier);
}

typedef struct Move {
    const char *from, *to; /* With no `to`, files are removed. */
} Move;

static bool move_file(void *context, const char *name, Error *error) {
    const Move *move = context;
    char from[PATH_CAPACITY], to[PATH_CAPACITY];
    if (!path_join(move->from, name, from, error))
        return false;
    if (!move->to)
        return unlink(from) == 0;
    return path_join(move->to, name, to, error) &&
           (rename(from, to) == 0 ||
            fail_running(error, "cannot write %s: %s", to, strerror(errno)));
}

static bool move_files(const char *from, const char *to, Error *error) {
    Move move = {from, to};
    return path_list(from, ".npy", move_file, &move, error) &&
           path_list(from, ".ini", move_file, &move, error);
}

bool dump_write(Engine *engine, const char *folder, Error *error) {
    char staging[PATH_CAPACITY];
    if (!path_join(folder, ".dump-XXXXXX", staging, error))
        return false;
    if ((mkdir(folder, 0777) != 0 && errno != EEXIST) || !mkdtemp(staging))
        return fail_running(error, "cannot dump to %s: %s", folder, strerror(errno));
    Snapshot snapshot;
    bool ok = engine_snapshot(engine, &snapshot, error) && write_index(engine, staging, error);
    for (int part = 0; ok && part < SNAPSHOT_PARTS; part++)
        ok = write_arrays(&snapshot.parts[part], staging, error);
    snapshot_free(&snapshot);
    if (ok)
        remove_earlier_dump(folder, staging);
    ok = ok && move_files(staging, folder, error);
    Error ignored;
    move_files(staging, NULL, &ignored);
    rmdir(staging);
    return ok;
}

static bool check_shape(State *state, const ArraySpec *spec, const char *path, Error *error) {
    Array shape;
    return npy_read_shape(path, &shape, error) &&
           (state_match_shape(state, spec, &shape, error) || fail_within(error, "%s", path));
}

static bool read_array(State *state, const ArraySpec *spec, const char *path, Error *error) {
    Array *array = &state->arrays[spec - state->spec->arrays];
    return npy_read(path, spec->type, array, error) &&
           ((state_match_shape(state, spec, array, error) &&
             state_check_values(spec, array, error)) ||
            fail_within(error, "%s", path));
}

static bool read_arrays(const char *folder, State *state, Error *error) {
    char path[PATH_CAPACITY];
    for (int round = 0; round < 2; round++)
        for (const ArraySpec *spec = state->spec->arrays; spec->name; spec++)
            if (!array_path(folder, spec->name, path, error) ||
                (path_exists(path) &&
                 !(round ? read_array : check_shape)(state, spec, path, error)))
                return false;
    return true;
}

bool dump_start(Engine *engine, Stage *stage, const char *folder, Error *error) {
    Snapshot start;
    snapshot_init(&start, stage->type);
    bool ok = true;
    for (int part = 0; ok && part < SNAPSHOT_PARTS; part++)
        ok = read_arrays(folder, &start.parts[part], error);
    if (!ok)
        stage_destroy(stage);
    ok = ok && (engine_start(engine, stage, &start, error) || fail_within(error, "%s", folder));
    snapshot_free(&start);
    return ok;
}

typedef struct NameCheck {
    Snapshot names;
    int known;
    Error stranger;
} NameCheck;

static bool check_name(void *context, const char *file, Error *error) {
    (void)error;
    NameCheck *check = context;
    char name[PATH_CAPACITY];
    text_format(name, sizeof name, "%.*s", (int)(path_extension(file) - file), file);
    Nearest nearest = {.typed = name};
    for (int part = 0; part < SNAPSHOT_PARTS; part++) {
        for (const ArraySpec *spec = check->names.parts[part].spec->arrays; spec->name; spec++) {
            if (strcmp(spec->name, name) == 0) {
                check->known += part == SNAPSHOT_SCENE;
                return true;
            }
            nearest_offer(&nearest, spec->name);
        }
    }
    nearest_report(&nearest, "array", &check->stranger);
    return true;
}

bool dump_check_names(const Engine *engine, const char *folder, const SceneType *type,
                      Error *error) {
    NameCheck check = {0};
    snapshot_init(&check.names, type);
    path_list(folder, ".npy", check_name, &check, error);
    if (check.known == 0)
        return fail_input(error, "%s has none of the arrays of %s: %s", folder, type->name,
                          check.stranger.kind ? check.stranger.message : "it holds no .npy file");
    if (check.stranger.kind)
        engine_say(engine, "%s: ignoring an %s", folder, check.stranger.message);
    return true;
}
