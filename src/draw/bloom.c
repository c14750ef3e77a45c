#include "draw/bloom.h"

enum { FINEST_ROWS = 256 };

static bool ensure_levels(Bloom *bloom, const Target *source, int finest, Error *error) {
    float aspect = (float)source->width / (float)source->height;
    for (int level = finest; level < BLOOM_LEVELS; level++) {
        int rows = FINEST_ROWS >> level;
        int columns = max_int((int)lroundf((float)rows * aspect), 1);
        if (!target_ensure(&bloom->levels[level], columns, rows, GL_RGBA32F, "bloom", error))
            return false;
    }
    return true;
}

const Target *bloom_draw(Bloom *bloom, Shaders *shaders, const Target *source, bool coarse,
                         Error *error) {
    int finest = coarse ? 1 : 0;
    const Program *gather = shaders_pass(shaders, "finish/bloom_gather.frag", NULL, error);
    const Program *down = shaders_pass(shaders, "finish/bloom_down.frag", NULL, error);
    const Program *up = shaders_pass(shaders, "finish/bloom_up.frag", NULL, error);
    if (!gather || !down || !up || !ensure_levels(bloom, source, finest, error))
        return NULL;
    const Target *levels = bloom->levels;

    program_use(gather);
    program_texture(gather, "source", source->texture);
    program_vec2(gather, "target_size", (float)levels[finest].width, (float)levels[finest].height);
    pass_draw(gather, &levels[finest]);

    program_use(down);
    for (int level = finest + 1; level < BLOOM_LEVELS; level++) {
        program_texture(down, "source", levels[level - 1].texture);
        pass_draw(down, &levels[level]);
    }

    program_use(up);
    for (int level = BLOOM_LEVELS - 2; level >= finest; level--) {
        program_texture(up, "source", levels[level + 1].texture);
        program_int(up, "replaces", level == finest);
        /* The finest level is replaced: its own texels would show as blocks when enlarged. */
        if (level == finest)
            pass_draw(up, &levels[level]);
        else
            pass_blend(up, &levels[level]);
    }
    return &levels[finest];
}

void bloom_destroy(Bloom *bloom) {
    for (int level = 0; level < BLOOM_LEVELS; level++)
        target_destroy(&bloom->levels[level]);
}
