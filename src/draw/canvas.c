#include "draw/canvas.h"

#include "gl/program.h"

/* The std140 layout of the Frame block in shaders/lib/frame.glsl. */
typedef struct FrameBlock {
    Vec2 world;
    float pixel, time;
    Color background;
    float paper;
    int palette_count, padding[3];
    struct {
        Color color;
        float padding;
    } palette[PALETTE_MAX_COLORS];
} FrameBlock;

void canvas_publish(Canvas *canvas, Color background, const Palette *palette) {
    /* A float keeps time to a fraction of a tick for an hour, so shaders see it wrap there. */
    const double time_wrap = 3600;
    FrameBlock block = {
        .world = canvas->world,
        .pixel = canvas->pixel,
        .time = (float)fmod(canvas->time, time_wrap),
        .background = background,
        .paper = clamp((color_luminance(background) - 0.1f) / 0.3f, 0, 1),
        .palette_count = palette->count,
    };
    for (int i = 0; i < palette->count; i++)
        block.palette[i].color = palette->colors[i];
    if (!canvas->frame_block)
        glGenBuffers(1, &canvas->frame_block);
    glBindBuffer(GL_UNIFORM_BUFFER, canvas->frame_block);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, FRAME_BLOCK_BINDING, canvas->frame_block);
}

void canvas_destroy(Canvas *canvas) {
    target_destroy(&canvas->target);
    overlay_destroy(canvas->overlay);
    if (canvas->frame_block)
        glDeleteBuffers(1, &canvas->frame_block);
    *canvas = (Canvas){0};
}
