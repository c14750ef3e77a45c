#include "scenes/gravity/sky.h"

/* The coarse haze has this many times fewer cells each way. */
enum { COARSENING = 4, MOST_COLUMNS = 4096 };

/* A body with this share of all the mass is always drawn as a star. */
#define HEAVY_SHARE 0.002f
/* Standard deviations of the two blurs, in world units. */
#define FINE_BLUR 1.3f
#define COARSE_BLUR 7.0f

typedef struct Point {
    Vec2 position;
    float shade;
} Point;

typedef struct Star {
    Point point;
    float mass_share;
    uint32_t row;
} Star;

bool sky_create(Sky *sky, Shaders *shaders, Error *error) {
    stream_create(&sky->points, &(VertexLayout){sizeof(Point), .attributes = {{3, GL_FLOAT}}});
    sprites_create(
        &sky->stars,
        (VertexLayout){sizeof(Star),
                       .attributes = {{4, GL_FLOAT},
                                      {1, GL_UNSIGNED_INT, offsetof(Star, row), .integer = true}}});
    return (sky->gather = shaders_program(shaders, "gravity/gather.vert", "gravity/gather.frag",
                                          NULL, error)) &&
           (sky->star =
                shaders_program(shaders, "gravity/star.vert", "gravity/star.frag", NULL, error)) &&
           (sky->halo =
                shaders_program(shaders, "gravity/halo.vert", "gravity/halo.frag", NULL, error)) &&
           (sky->blur = shaders_pass(shaders, "gravity/blur.frag", NULL, error)) &&
           (sky->haze = shaders_pass(shaders, "gravity/haze.frag", NULL, error)) &&
           (sky->halo_sum = shaders_pass(shaders, "gravity/halo_sum.frag", NULL, error));
}

void sky_destroy(Sky *sky) {
    sprites_destroy(&sky->stars);
    stream_destroy(&sky->points);
    target_destroy(&sky->gathered);
    target_destroy(&sky->halos);
    ping_pong_destroy(&sky->fine);
    ping_pong_destroy(&sky->coarse);
}

/* Going back along the velocity, unlike blending two positions, is right across a wrapped edge. */
static Point point_at(const Vec2 *positions, const Vec2 *velocities, const float *shades, int row,
                      float between) {
    return (Point){vec2_add(positions[row], vec2_scale(velocities[row], between - 1)), shades[row]};
}

/* The first `most` bodies, and any heavy ones after them. */
static bool stream_stars(Sky *sky, SkyBodies shown, int most, float between, Error *error) {
    const Vec2 *positions = (const Vec2 *)bw_nbody_positions(shown.bodies);
    const Vec2 *velocities = (const Vec2 *)bw_nbody_velocities(shown.bodies);
    const float *masses = bw_nbody_masses(shown.bodies);
    int count = bw_nbody_count(shown.bodies), room = min_int(count, most + (int)(1 / HEAVY_SHARE));
    double total = 1e-30;
    for (int row = 0; row < count; row++)
        total += masses[row];

    Star *stars = sprites_begin(&sky->stars, room, sizeof *stars, error);
    if (!stars)
        return false;
    int written = 0;
    float per_mass = (float)(1 / total);
    for (int row = 0; row < count && written < room; row++)
        if (row < most || masses[row] * per_mass > HEAVY_SHARE)
            stars[written++] = (Star){point_at(positions, velocities, shown.shades, row, between),
                                      masses[row] * per_mass, row};
    sprites_end(&sky->stars);
    sky->stars.count = written;
    return true;
}

static bool stream_points(Sky *sky, SkyBodies shown, float between, Error *error) {
    const Vec2 *positions = (const Vec2 *)bw_nbody_positions(shown.bodies);
    const Vec2 *velocities = (const Vec2 *)bw_nbody_velocities(shown.bodies);
    int count = bw_nbody_count(shown.bodies);
    Point *points = stream_map(&sky->points, count * sizeof *points);
    if (!points)
        return fail_running(error, "the GPU has no room for %d bodies", count);
    for (int row = 0; row < count; row++)
        points[row] = point_at(positions, velocities, shown.shades, row, between);
    stream_unmap(&sky->points);
    return true;
}

/* Across, then down. The result is in `pair->read`. */
static bool blur(const Sky *sky, const Target *from, PingPong *pair, int coarsening,
                 float deviation, Vec2 world, Error *error) {
    int columns = from->width / coarsening, rows = from->height / coarsening;
    if (!target_ensure(&pair->read, columns, rows, GL_RG32F, "haze", error) ||
        !target_ensure(&pair->write, columns, rows, GL_RG32F, "haze", error))
        return false;
    program_use(sky->blur);
    for (int down = 0; down <= 1; down++) {
        program_texture(sky->blur, "source", down ? pair->read.texture : from->texture);
        program_vec2(sky->blur, "deviation", down ? 0 : deviation / world.x,
                     down ? deviation / world.y : 0);
        pass_step(sky->blur, pair);
    }
    return true;
}

static void start_adding(const Target *target) {
    target_clear(target);
    blend_onto(target);
    glBlendFunc(GL_ONE, GL_ONE);
}

static void use_for(const Program *program, const Sky *sky, SkyBodies shown) {
    program_use(program);
    program_float(program, "body_count", (float)bw_nbody_count(shown.bodies));
    program_float(program, "cell", sky->cell);
    program_float(program, "fade", shown.fade);
}

static bool draw_stars(Sky *sky, SkyBodies shown, int most, const Canvas *canvas, Error *error) {
    if (!stream_points(sky, shown, canvas->between, error))
        return false;
    start_adding(&sky->gathered);

    use_for(sky->gather, sky, shown);
    glDrawArrays(GL_POINTS, 0, bw_nbody_count(shown.bodies));
    if (!blur(sky, &sky->gathered, &sky->fine, 1, FINE_BLUR, canvas->world, error) ||
        !blur(sky, &sky->fine.read, &sky->coarse, COARSENING, COARSE_BLUR, canvas->world, error))
        return false;

    use_for(sky->haze, sky, shown);
    program_texture(sky->haze, "fine", sky->fine.read.texture);
    program_texture(sky->haze, "coarse", sky->coarse.read.texture);
    pass_blend(sky->haze, &canvas->target);

    if (!stream_stars(sky, shown, most, canvas->between, error))
        return false;
    use_for(sky->star, sky, shown);
    program_texture(sky->star, "coarse", sky->coarse.read.texture);
    sprites_draw(&sky->stars, 1);
    return true;
}

static bool draw_halos(Sky *sky, SkyBodies shown, const Canvas *canvas, Error *error) {
    if (!stream_stars(sky, shown, bw_nbody_count(shown.bodies), canvas->between, error))
        return false;
    start_adding(&sky->halos);
    use_for(sky->halo, sky, shown);
    sprites_draw(&sky->stars, 1);
    use_for(sky->halo_sum, sky, shown);
    program_texture(sky->halo_sum, "halos", sky->halos.texture);
    pass_blend(sky->halo_sum, &canvas->target);
    return true;
}

bool sky_draw(Sky *sky, SkyBodies shown, const GravityParams *params, const Canvas *canvas,
              Error *error) {
    if (bw_nbody_count(shown.bodies) == 0)
        return true;
    int rows = params->haze_grid;
    int columns =
        clamp_int((int)((float)rows * canvas->world.x / canvas->world.y), COARSENING, MOST_COLUMNS);
    sky->cell = canvas->world.y / (float)rows;
    if (params->style == STYLE_HALOS)
        return target_ensure(&sky->halos, columns, rows, GL_RGBA32F, "halos", error) &&
               draw_halos(sky, shown, canvas, error);
    return target_ensure(&sky->gathered, columns, rows, GL_RG32F, "gathered light", error) &&
           draw_stars(sky, shown, params->stars, canvas, error);
}
