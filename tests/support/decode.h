/* Reads back a video, with the ffmpeg and ffprobe programs. Any failure ends the test. */
#pragma once

#include <stdint.h>

typedef struct Clip {
    int width, height, frames;
    double seconds;
    uint8_t *pixels; /* RGBA, frame after frame. The caller frees it. */
} Clip;

Clip decode_clip(const char *path);

const uint8_t *clip_pixel(const Clip *clip, int frame, int x, int y);
