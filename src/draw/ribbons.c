#include "draw/ribbons.h"

#include "base/vec2.h"

/* Tight bends get up to MOST_PIECES, unless that would pass PIECE_BUDGET in all. */
enum { MOST_PIECES = 16, PIECE_BUDGET = 400000, VERTICES_AT_ENDS = 10 };

/* How far a straight piece may stray from the curve, in pixels. */
#define TOLERANCE 0.15f

typedef struct RibbonVertex {
    Vec2 centre, direction;
    float side, ahead; /* -1, 0 or 1: which way it is pushed from the centre. */
    float half_width, along, shade, strength;
} RibbonVertex;

void ribbons_create(Ribbons *ribbons) {
    static const VertexLayout layout = {
        .stride = sizeof(RibbonVertex),
        .attributes = {{4, GL_FLOAT, offsetof(RibbonVertex, centre)},
                       {2, GL_FLOAT, offsetof(RibbonVertex, side)},
                       {4, GL_FLOAT, offsetof(RibbonVertex, half_width)}},
    };
    stream_create(&ribbons->stream, &layout);
}

void ribbons_destroy(Ribbons *ribbons) {
    stream_destroy(&ribbons->stream);
}

bool ribbons_begin(Ribbons *ribbons, const Canvas *canvas, int count, int points, Error *error) {
    count = max_int(count, 1);
    ribbons->pixel = canvas->pixel;
    ribbons->most_pieces = clamp_int(PIECE_BUDGET / (count * points), 1, MOST_PIECES);
    size_t vertices = (size_t)count * (2 * points * ribbons->most_pieces + VERTICES_AT_ENDS);
    ribbons->first = ribbons->next = stream_map(&ribbons->stream, vertices * sizeof(RibbonVertex));
    return ribbons->first || fail_running(error, "the GPU has no room for %d ribbons", count);
}

/* Points the vertex from `from` to `to`. Returns false, leaving it, if they are in one place. */
static bool aim(RibbonVertex *vertex, Vec2 from, Vec2 to) {
    Vec2 way = vec2_subtract(to, from);
    float distance = vec2_length(way);
    if (!(distance > 1e-3f))
        return false;
    vertex->direction = vec2_scale(way, 1 / distance);
    return true;
}

static void put(Ribbons *ribbons, RibbonVertex vertex, float side, float ahead) {
    vertex.side = side;
    vertex.ahead = ahead;
    *ribbons->next++ = vertex;
}

/* A chord strays from its arc by the square of its share of it. The outer edge of a wide ribbon
 * sweeps an arc of its own around a bend. */
static int count_pieces(const Ribbons *ribbons, Vec2 start, Vec2 corner, Vec2 end, float width) {
    Vec2 in = vec2_subtract(corner, start), out = vec2_subtract(end, corner);
    float length_in = vec2_length(in) + 1e-6f, length_out = vec2_length(out) + 1e-6f;
    float turn = 1 - vec2_dot(in, out) / (length_in * length_out);
    float bulge = fabsf(vec2_dot(vec2_turn(in), out)) / (2 * (length_in + length_out));
    float stray = bulge + turn * (width + fminf(length_in, length_out)) / 2;
    return 1 + (int)clamp(sqrtf(stray / (TOLERANCE * ribbons->pixel)), 0,
                          (float)ribbons->most_pieces - 1);
}

/* The quadratic Bezier curve from the midpoint before point `i` to the one after. */
static void add_bend(Ribbons *ribbons, const Ribbon *ribbon, int i, RibbonVertex *vertex) {
    int last = ribbon->count - 1;
    Vec2 corner = ribbon->points[i];
    Vec2 start = vec2_mix(ribbon->points[max_int(i - 1, 0)], corner, 0.5f);
    Vec2 end = vec2_mix(corner, ribbon->points[min_int(i + 1, last)], 0.5f);
    int pieces =
        i == 0 || i == last ? 1 : count_pieces(ribbons, start, corner, end, 2 * vertex->half_width);
    for (int piece = 1; piece <= pieces; piece++) {
        float share = (float)piece / (float)pieces;
        Vec2 from = vec2_mix(start, corner, share), to = vec2_mix(corner, end, share);
        aim(vertex, from, to);
        vertex->centre = vec2_mix(from, to, share);
        vertex->along = clamp(((float)i + share - 0.5f) / (float)last, 0, 1);
        vertex->half_width = mix(ribbon->head_width, ribbon->tail_width, vertex->along) / 2;
        put(ribbons, *vertex, -1, 0);
        put(ribbons, *vertex, 1, 0);
    }
}

/* A vertex that is given twice joins two parts of the strip by triangles with no area. */
void ribbons_add(Ribbons *ribbons, const Ribbon *ribbon) {
    RibbonVertex vertex = {.centre = ribbon->points[0],
                           .direction = {1, 0},
                           .half_width = ribbon->head_width / 2,
                           .shade = ribbon->shade,
                           .strength = ribbon->strength};
    for (int i = 1; i < ribbon->count && !aim(&vertex, vertex.centre, ribbon->points[i]);)
        i++;

    static const Vec2 head[] = {{-1, -1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1},
                                {1, 1},   {-1, 0},  {-1, 0}, {1, 0}};
    for (int i = 0; i < COUNT_OF(head); i++)
        put(ribbons, vertex, head[i].x, head[i].y);
    for (int i = 0; i < ribbon->count; i++)
        add_bend(ribbons, ribbon, i, &vertex);
    put(ribbons, vertex, 1, 0);
}

void ribbons_draw(Ribbons *ribbons) {
    GLsizei vertices = (GLsizei)(ribbons->next - ribbons->first);
    stream_unmap(&ribbons->stream);

    glDrawArrays(GL_TRIANGLE_STRIP, 0, vertices);
}
