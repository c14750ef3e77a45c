/* One substep of position-based dynamics (Macklin et al. 2019, "Small Steps in Physics
 * Simulation"): move freely, then correct each link once. */
#include "solvers/cloth/kernels.h"
#include "solvers/cloth/pack.h"

/* A point this near the floor, in units, slides on it. */
#define TOUCHING 0.01f

FOLDED void bounce(Wide *position, Wide *motion, WideInt free, float low, float high, float keep) {
    WideInt under = free & (*position < wide(low)), over = free & (*position > wide(high));
    WideInt incoming = (under & (*motion < wide(0))) | (over & (*motion > wide(0)));
    *position = wide_select(under, wide(low), wide_select(over, wide(high), *position));
    *motion = wide_select(incoming, *motion * wide(-keep), *motion);
}

static void meet_walls(const Step *step, Pack *pack) {
    const bw_cloth_params *params = step->params;
    WideInt free = flagged(pack, POINT_FREE);
    Wide3 *at = &pack->position, *motion = &pack->motion;
    WideInt sliding = free & (at->y > wide(params->bottom - TOUCHING));
    Wide slide = wide_select(sliding, wide(step->slide), wide(1));
    motion->x *= slide;
    motion->z *= slide;
    bounce(&at->x, &motion->x, free, params->left, params->right, params->bounce);
    bounce(&at->y, &motion->y, free, params->top, params->bottom, params->bounce);
}

static bool advance(const Step *step, int row) {
    const bw_cloth *cloth = step->cloth;
    const bw_cloth_params *params = step->params;
    const Wide3 gravity = {.y = wide(params->gravity)};
    const Wide3 *acceleration = step->uneven ? cloth->accelerations + row * cloth->packs : &gravity;
    const int stride = step->uneven;
    const bool move = step->move;
    const Wide left = wide(params->left), right = wide(params->right);
    const Wide top = wide(params->top), bottom = wide(params->bottom - TOUCHING);
    const Wide rescale = wide(step->rescale), damped = wide(step->rescale * step->keep);
    const Wide time_squared = wide(step->time_squared);
    Pack *pack = cloth_row(cloth, row);
    for (const Pack *end = pack + cloth->packs; pack < end; pack++, acceleration += stride) {
        WideInt free = flagged(pack, POINT_FREE);
        if (move) {
            Wide3 at = add3(pack->position, pack->motion);
            pack->position = at;
            if (wide_any(free & ((at.x < left) | (at.x > right) | (at.y < top) | (at.y > bottom))))
                meet_walls(step, pack);
        }
        pack->motion = madd3(*acceleration, only(free, time_squared),
                             scale3(pack->motion, wide_select(free, damped, rescale)));
    }
    return false;
}

/* From a to b, where they are headed. */
FOLDED Wide3 span(const Pack *a, const Pack *b) {
    return add3(subtract3(b->position, a->position), subtract3(b->motion, a->motion));
}

FOLDED void nudge(Pack *pack, Wide3 direction, Wide amount) {
    pack->motion = madd3(direction, only(flagged(pack, POINT_FREE), amount), pack->motion);
}

/* Moves each end by `share` of the error in the link's length. Returns the squared length. */
FOLDED Wide pull(Pack *a, Pack *b, WideInt whole, float rest, float share) {
    Wide3 between = span(a, b);
    Wide square = square3(between);
    Wide amount = only(whole, wide(share) - wide(share * rest) / wide_sqrt(square));
    nudge(a, between, amount);
    nudge(b, between, -amount);
    return square;
}

FOLDED bool link(Pack *a, Pack *b, int flag, float rest, float tear) {
    WideInt whole = flagged(a, flag);
    WideInt torn = whole & (pull(a, b, whole, rest, 0.5f) > wide(rest * rest * tear * tear));
    if (__builtin_expect(!wide_any(torn), 1))
        return false;
    a->flags &= ~(torn & flag);
    return true;
}

static bool link_across(const Step *step, int row) {
    const int packs = step->cloth->packs;
    const float rest = step->cloth->across, tear = step->params->tear;
    Pack *points = cloth_row(step->cloth, row), spare;
    bool broke = false;
    for (int colour = 0; colour < 2; colour++)
        for (int i = colour; i + 1 < packs; i += 2)
            broke |= link(points + i, points + i + 1, LINK_RIGHT, rest, tear);
    broke |= link(points + packs - 1, borrow(points, packs, packs, &spare), LINK_RIGHT, rest, tear);
    give_back(points, packs, packs, &spare);
    return broke;
}

static bool link_down(const Step *step, int row) {
    const int packs = step->cloth->packs;
    const float rest = step->cloth->down, tear = step->params->tear;
    Pack *points = cloth_row(step->cloth, row);
    bool broke = false;
    for (int i = 0; i < packs; i++)
        broke |= link(points + i, points + packs + i, LINK_DOWN, rest, tear);
    return broke;
}

static bool shear(const Step *step, int row) {
    const int packs = step->cloth->packs;
    const float across = step->cloth->across, down = step->cloth->down;
    const float rest = sqrtf(across * across + down * down), share = 0.5f * step->params->shear;
    Pack *upper = cloth_row(step->cloth, row), *lower = upper + packs, spare;
    for (int rising = 0; rising < 2; rising++) {
        Pack *from = rising ? lower : upper, *to = rising ? upper : lower;
        for (int i = 0; i < packs; i++) {
            Pack *end = borrow(to, packs, i + 1, &spare);
            pull(from + i, end, flagged(upper + i, BRACE_CELL), rest, share);
            give_back(to, packs, i + 1, end);
        }
    }
    return false;
}

/* Draws three points toward a straight line. A plain link from the first to the last would
 * hardly notice a gentle bend. At stiffness 1 they get all the way there. */
FOLDED void straighten(Pack *a, Pack *b, Pack *c, int flag, float stiffness) {
    Wide3 kink = subtract3(span(b, c), span(a, b));
    Wide amount = only(flagged(a, flag), wide(stiffness / -6));
    nudge(a, kink, amount);
    nudge(b, kink, amount * wide(-2));
    nudge(c, kink, amount);
}

static bool bend_across(const Step *step, int row) {
    const int packs = step->cloth->packs;
    const float stiffness = step->params->bending;
    Pack *points = cloth_row(step->cloth, row), spares[2];
    for (int colour = 0; colour < 3; colour++)
        for (int i = colour; i < packs; i += 3) {
            Pack *middle = borrow(points, packs, i + 1, &spares[0]);
            Pack *last = borrow(points, packs, i + 2, &spares[1]);
            straighten(points + i, middle, last, BRACE_RIGHT, stiffness);
            give_back(points, packs, i + 1, middle);
            give_back(points, packs, i + 2, last);
        }
    return false;
}

static bool bend_down(const Step *step, int row) {
    const int packs = step->cloth->packs;
    const float stiffness = step->params->bending;
    Pack *points = cloth_row(step->cloth, row);
    for (int i = 0; i < packs; i++)
        straighten(points + i, points + packs + i, points + 2 * packs + i, BRACE_DOWN, stiffness);
    return false;
}

/* A brace holds only while every link under it is whole, so that none bridges a tear. */
static void brace_row(const bw_cloth *cloth, int row) {
    Pack *points = cloth_row(cloth, row), spare;
    const Pack *lower = row + 1 < cloth->rows ? points + cloth->packs : points;
    for (int i = 0; i < cloth->packs; i++) {
        const Pack *next = borrow(points, cloth->packs, i + 1, &spare);
        WideInt right = flagged(points + i, LINK_RIGHT), down = flagged(points + i, LINK_DOWN);
        WideInt cell = right & down & flagged(next, LINK_DOWN) & flagged(lower + i, LINK_RIGHT);
        points[i].flags = (points[i].flags & ~(BRACE_CELL | BRACE_RIGHT | BRACE_DOWN)) |
                          (cell & BRACE_CELL) | (right & flagged(next, LINK_RIGHT) & BRACE_RIGHT) |
                          (down & flagged(lower + i, LINK_DOWN) & BRACE_DOWN);
    }
}

const LinkKernels KERNEL(cloth_links) = {advance,     bend_across, bend_down, shear,
                                         link_across, link_down,   brace_row};
