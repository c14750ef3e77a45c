#include "app/saves.h"

#include "base/path.h"

static void free_name(const Console *console, const char *extension, char name[PATH_CAPACITY]) {
    int number = 1;
    do
        text_format(name, PATH_CAPACITY, "billow-%s-%03d%s",
                    engine_latest(&console->run->engine)->type->name, number++, extension);
    while (path_exists(name));
}

static void tell_outcome(Console *console, bool ok, const char *verb, const char *name,
                         Error *error) {
    char path[PATH_CAPACITY];
    if (ok)
        engine_say(&console->run->engine, "%s %s", verb,
                   path_absolute(name, NULL, path, error) ? path : name);
    else
        console_report(console, error);
}

void save_screenshot(Console *console) {
    Engine *engine = &console->run->engine;
    char name[PATH_CAPACITY];
    Image image = {0};
    Error error;
    free_name(console, ".png", name);
    bool ok = engine_draw(engine, 1, &error) && view_read(&engine->view, &image, &error) &&
              image_write_png(name, &image, &error);
    image_free(&image);
    tell_outcome(console, ok, "saved", name, &error);
}

void save_preset(Console *console) {
    char name[PATH_CAPACITY];
    SafeFile file;
    Error error;
    free_name(console, ".ini", name);
    bool ok = safe_file_open(&file, name, &error);
    if (ok)
        stage_write_preset(engine_latest(&console->run->engine), file.stream);
    tell_outcome(console, ok && safe_file_commit(&file, &error), "saved", name, &error);
}

void toggle_video(Console *console) {
    Engine *engine = &console->run->engine;
    Error error;
    if (console->video.sink) {
        bool ok = exporter_finish(&console->video, engine, false, &error);
        tell_outcome(console, ok, "saved", console->video_path, &error);
        return;
    }
    const Options *options = console->run->options;
    FrameSinkPlan plan;
    free_name(console, options->transparent ? ".mov" : ".mp4", console->video_path);
    bool ok =
        frame_sink_plan(console->video_path, options->transparent, options->fps, &plan, &error) &&
        exporter_open(&console->video, engine, &plan, engine->tick, NEVER, &error);
    tell_outcome(console, ok, "recording", console->video_path, &error);
}

void continue_video(Console *console) {
    Error error;
    if (exporter_catch_up(&console->video, &console->run->engine, &error))
        return;
    exporter_abandon(&console->video);
    console_report(console, &error);
}
