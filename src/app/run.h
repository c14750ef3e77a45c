/* One run from its flags to its files: the engine, with a take going in and the outputs coming
 * out. The window and the headless loop differ only in when they ask for a tick. */
#pragma once

#include "app/assets.h"
#include "app/setup.h"
#include "engine/exporter.h"
#include "engine/player.h"
#include "engine/stats.h"

#define NEVER INT64_MAX

typedef struct Run {
    const Options *options;
    Engine engine;
    Setup setup;
    Player player;
    Stats stats;
    FrameSinkPlan plan;
    Exporter exporter;
    int fps;
    int64_t first_tick;  /* After the warm-up. */
    int64_t end_tick;    /* Or NEVER. */
    int64_t frame_count; /* Or NEVER. */
} Run;

/* Reads and checks all input, with no GL. Leaves a Run to close, also on failure. */
bool run_open(Run *run, const Options *options, const Assets *assets, Say *say, void *say_context,
              Error *error);

/* Starts the scene and opens the outputs. Needs GL. */
bool run_start(Run *run, Error *error);

/* Says once that there is no GPU, and what helps. */
void run_mention_software_renderer(const Run *run);

bool run_tick(Run *run, Error *error);
bool run_is_over(const Run *run);

/* Completes every output that it can, and reports the first that failed. */
bool run_finish(Run *run, Error *error);

/* Abandons what was not finished. Needs the GL context, if there was one. */
void run_close(Run *run);
