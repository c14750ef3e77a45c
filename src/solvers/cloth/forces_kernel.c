/* The forces that are found once a tick, and then act evenly through its substeps. */
#include "solvers/cloth/kernels.h"
#include "solvers/cloth/pack.h"
#include "solvers/wind_sample.h"

/* A tether is a spring with these constants, per tick: about the stiffest that does not ring when
 * its force is held for a whole tick. */
#define TETHER_STIFFNESS 0.5f
#define TETHER_DAMPING 1.0f
/* It bears at most this many times a point's weight. Any harder pull stretches the links as it
 * would without tethers, and tears them. */
#define TETHER_STRENGTH 1.25f

/* A smooth wave from -1 to 1 with period 1, made of parabolas. */
FOLDED Wide wave(Wide turns) {
    const Wide rounder = wide(0x1.8p23f);
    Wide part = turns - ((turns + rounder) - rounder);
    return part * wide_madd(wide_max(part, -part), wide(-16), wide(8));
}

/* Crossing waves that drift toward +x. Each makes whole turns as the phase goes from 0 to 1. */
FOLDED Wide3 eddies(const bw_cloth_params *params, Wide3 at) {
    Wide x = at.x * wide(1 / params->gust_size), y = at.y * wide(1 / params->gust_size);
    float phase = params->gust_phase;
    Wide slow = wave(x * wide(0.37f) + y * wide(0.21f) - wide(3 * phase));
    Wide main = wave(x - y * wide(0.43f) + slow * wide(0.2f) - wide(8 * phase));
    Wide quick = wave(x * wide(1.63f) + y * wide(0.9f) - wide(13 * phase));
    return (Wide3){slow * wide(0.4f), quick * slow * wide(0.3f),
                   main * wide(0.6f) + quick * wide(0.3f) + slow * wide(0.3f)};
}

FOLDED Wide3 air_velocity(const Step *step, Wide3 at) {
    const bw_cloth_params *params = step->params;
    Wide3 air = {wide(params->breeze[0]), wide(params->breeze[1]), wide(params->breeze[2])};
    if (params->gust > 0 && params->gust_size > 0)
        air = madd3(eddies(params, at), wide(params->gust), air);
    if (step->wind)
        for (int lane = 0; lane < LANES; lane++) {
            Vec2 wind = wind_sample(step->wind, at.x[lane], at.y[lane]);
            air.x[lane] += wind.x;
            air.y[lane] += wind.y;
        }
    return air;
}

/* The direction of a thread through a point, from those of its two links that are whole. */
FOLDED Wide3 tangent(const Pack *before, const Pack *pack, const Pack *after, int link) {
    return subtract3(select3(flagged(pack, link), after->position, pack->position),
                     select3(flagged(before, link), before->position, pack->position));
}

/* Share of the relative velocity lost in a tick: exact for quadratic drag, and always below 1. */
FOLDED Wide caught(float drag, Wide speed) {
    Wide rate = wide(drag) * speed;
    return rate / (wide(1) + rate);
}

static Wide3 air_push(const Step *step, const Pack *pack, Wide3 across, Wide3 down) {
    Wide3 normal = {across.y * down.z - across.z * down.y, across.z * down.x - across.x * down.z,
                    across.x * down.y - across.y * down.x};
    Wide3 relative = subtract3(air_velocity(step, pack->position), pack->motion);
    Wide3 head_on = scale3(normal, dot3(relative, normal) / square3(normal));
    Wide speed = wide_sqrt(square3(relative));
    return madd3(head_on, caught(step->params->drag, speed),
                 scale3(subtract3(relative, head_on), caught(step->params->skin_drag, speed)));
}

static void blow(const Step *step, int row) {
    const bw_cloth *cloth = step->cloth;
    const int packs = cloth->packs;
    const bool air = step->params->drag > 0 || step->params->skin_drag > 0;
    Pack *points = cloth_row(cloth, row), spares[2];
    const Pack *upper = row > 0 ? points - packs : points;
    const Pack *lower = row + 1 < cloth->rows ? points + packs : points;
    for (int i = 0; i < packs; i++) {
        Wide3 push = {wide(0), wide(0), wide(0)};
        if (air) {
            Wide3 across = tangent(borrow(points, packs, i - 1, &spares[0]), points + i,
                                   borrow(points, packs, i + 1, &spares[1]), LINK_RIGHT);
            Wide3 down = tangent(upper + i, points + i, lower + i, LINK_DOWN);
            push = air_push(step, points + i, across, down);
        }
        push.y += wide(step->params->gravity);
        cloth->accelerations[row * packs + i] = push;
    }
}

/* What a point hangs from: the nearest point up its thread that is pinned, grabbed or just below a
 * break. It is found afresh on the way down, so a tear leaves nothing to rebuild. */
typedef struct Anchor {
    Wide3 position, velocity;
    Wide length;
} Anchor;

FOLDED Wide3 tether_pull(Anchor *anchor, const Pack *pack, WideInt hangs, float rest, float limit) {
    anchor->position = select3(hangs, anchor->position, pack->position);
    anchor->velocity = select3(hangs, anchor->velocity, pack->motion);
    anchor->length = only(hangs, anchor->length + wide(rest));
    Wide3 toward = subtract3(anchor->position, pack->position);
    Wide distance = wide_sqrt(square3(toward));
    toward = scale3(toward, wide(1) / distance);
    Wide parting = dot3(subtract3(anchor->velocity, pack->motion), toward);
    Wide tension = wide_madd(distance - anchor->length, wide(TETHER_STIFFNESS),
                             parting * wide(TETHER_DAMPING));
    /* Only the weight that hangs along the tether counts; none does if the anchor is lower. */
    return scale3(toward, wide_max(wide_min(tension, toward.y * wide(-limit)), wide(0)));
}

static void tether(const Step *step, int first_pack) {
    const bw_cloth *cloth = step->cloth;
    const int packs = cloth->packs, count = min_int(TETHER_PACKS, packs - first_pack);
    const float limit = TETHER_STRENGTH * step->params->gravity;
    Anchor anchors[TETHER_PACKS];
    for (int i = 0; i < count; i++) {
        const Pack *top = cloth->points + first_pack + i;
        anchors[i] = (Anchor){top->position, top->motion, wide(0)};
    }
    for (int row = 1; row < cloth->rows; row++)
        for (int i = 0; i < count; i++) {
            int index = row * packs + first_pack + i;
            const Pack *pack = cloth->points + index;
            WideInt hangs = flagged(pack - packs, LINK_DOWN) & flagged(pack, POINT_FREE);
            Wide3 pull = tether_pull(anchors + i, pack, hangs, cloth->down, limit);
            cloth->accelerations[index] = add3(cloth->accelerations[index], pull);
        }
}

const ForceKernels KERNEL(cloth_forces) = {blow, tether};
