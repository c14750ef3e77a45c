#include "support/decode.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "io/child.h"
#include "support/check.h"

/* The program's standard output with a zero after it. */
static char *output_of(const char *const arguments[], size_t *size) {
    Error error;
    Child child;
    assert_ok(child_start(&child, arguments, &error), &error);
    assert_int_equal(child_wait(&child), 0);
    fseek(child.output, 0, SEEK_END);
    *size = (size_t)ftell(child.output);
    rewind(child.output);
    char *bytes = calloc(*size + 1, 1);
    require(bytes && fread(bytes, 1, *size, child.output) == *size);
    child_free(&child);
    return bytes;
}

static double value_after(const char *report, const char *key) {
    const char *at = strstr(report, key);
    require(at);
    return strtod(at + strlen(key), NULL);
}

Clip decode_clip(const char *path) {
    char source[PATH_MAX];
    snprintf(source, sizeof source, "file:%s", path);
    size_t size;
    char *report =
        output_of((const char *[]){"ffprobe", "-v", "error", "-show_entries",
                                   "stream=codec_name,width,height:format=duration", source, NULL},
                  &size);
    Clip clip = {.width = (int)value_after(report, "width="),
                 .height = (int)value_after(report, "height="),
                 .seconds = value_after(report, "duration=")};
    /* ffmpeg's own VP9 decoder drops alpha. */
    bool vp9 = strstr(report, "codec_name=vp9");
    free(report);

    clip.pixels = (uint8_t *)output_of(
        (const char *[]){"ffmpeg", "-v", "error", vp9 ? "-c:v" : "-threads",
                         vp9 ? "libvpx-vp9" : "1", "-i", source, "-vsync", "passthrough",
                         "-sws_flags", "accurate_rnd+full_chroma_int", "-f", "rawvideo", "-pix_fmt",
                         "rgba", "-", NULL},
        &size);
    clip.frames = (int)(size / (4 * (size_t)clip.width * (size_t)clip.height));
    return clip;
}

const uint8_t *clip_pixel(const Clip *clip, int frame, int x, int y) {
    return clip->pixels + 4 * (((size_t)frame * clip->height + y) * clip->width + x);
}
