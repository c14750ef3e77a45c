#include "scenes/spiral/tails.h"

#include <string.h>

enum { MAX_SEGMENTS = 96 };

/* A tail ends where it is too faint for eight bits. */
#define FAINTEST (1.0f / 255)
/* How far a segment may stray from the true arc, in world units. */
#define STRAY 0.25f

bool tails_create(Tails *tails, Error *error) {
    return target_create(&tails->path, TAIL_TICKS, 1, GL_RGBA32F, "spiral path", error);
}

void tails_destroy(Tails *tails) {
    target_destroy(&tails->path);
}

void tails_record(Tails *tails, float turn) {
    memmove(tails->turns + 1, tails->turns, sizeof tails->turns - sizeof turn);
    tails->turns[0] = turn;
}

/* Texel k is for a particle that now heads toward +x at unit speed: how far it has come in the last
 * k ticks, and its heading then. */
static void upload_path(const Tails *tails) {
    Vec2 path[TAIL_TICKS][2];
    Vec2 travelled = {0};
    float angle = 0;
    for (int tick = 0; tick < TAIL_TICKS; tick++) {
        Vec2 heading = {cosf(angle), sinf(angle)};
        if (tick > 0)
            travelled = (Vec2){travelled.x + heading.x, travelled.y + heading.y};
        path[tick][0] = travelled;
        path[tick][1] = heading;
        angle -= tails->turns[tick];
    }
    target_write(&tails->path, &path[0][0].x);
}

int tails_prepare(const Tails *tails, const Program *program, float fade, float most_ticks,
                  float speed) {
    float ticks = fade < 1 ? logf(FAINTEST) / log1pf(-fade) : 0;
    ticks = clamp(fminf(ticks, most_ticks), 0.01f, TAIL_TICKS - 2);
    float bend = 0;
    for (int tick = 0; tick < (int)ticks; tick++)
        bend += fabsf(tails->turns[tick]);
    int segments = (int)clamp(ceilf(sqrtf(speed * ticks * bend / (8 * STRAY))), 1, MAX_SEGMENTS);

    upload_path(tails);
    program_texture(program, "path", tails->path.texture);
    program_float(program, "tail_ticks", ticks);
    program_float(program, "faintest", FAINTEST);
    program_int(program, "segments", segments);
    return segments;
}
