/* Soft textured puffs rise, grow, turn and fade. */
#include <stdlib.h>

#include "draw/picture.h"
#include "scenes/particles/swarm_state.h"
#include "scenes/smoke/volume.h"

#define USUAL_POPULATION 60000

/* Above its depth, a tag has a byte for its share of the range of opacities, and one for its place
 * in the row of sources. */
enum { OPACITY_SHIFT = 16, SOURCE_SHIFT = 24, PUFF_TEXELS = 128 };

typedef enum Shading { SHADING_FLAT, SHADING_VOLUME } Shading;

typedef struct SmokeParams {
    SwarmParams swarm;
    int sources;
    float source_spacing, source_height, source_spread, wander;
    float opacity_min, opacity_max, fade_min, fade_max;
    float rise_min, rise_max, drift, updraft, breeze, margin;
    Shading shading;
    int volume_rows;
    FilePath image;
    int image_puffs;
} SmokeParams;

typedef struct Smoke {
    Swarm swarm;
    Picture image;
    Target puff;
    Volume volume;
    const Program *puff_pass, *programs[2]; /* By Shading. */
} Smoke;

#define ROW(...) PARAM(SmokeParams, __VA_ARGS__)

static const Param PARAMS[] = {
    ROW(sources, .initial = "3", .min = 1, .max = 16, .help = "Plumes, side by side"),
    ROW(source_spacing, .initial = "150", .max = 600, .unit = "units",
        .help = "From one plume to the next"),
    ROW(source_height, .initial = "20", .min = -50, .max = 550, .unit = "units",
        .help = "Above the bottom of the frame"),
    ROW(source_spread, .initial = "5", .max = 500, .logarithmic = true, .step = 0.1,
        .unit = "units", .help = "How far from the source a puff may start"),
    ROW(wander, .initial = "50", .max = 400, .unit = "units",
        .help = "How far the autopilot moves the source"),
    ROW(opacity_min, .initial = "0.6", .max = 1, .help = "The least opacity at birth"),
    ROW(opacity_max, .initial = "1", .max = 1, .help = "The greatest opacity at birth"),
    ROW(fade_min, .initial = "0.1", .min = 0.01, .max = 4, .logarithmic = true, .unit = "1/s",
        .help = "The slowest loss of opacity"),
    ROW(fade_max, .initial = "0.14", .min = 0.01, .max = 4, .logarithmic = true, .unit = "1/s",
        .help = "The quickest loss of opacity"),
    ROW(rise_min, .initial = "100", .min = -600, .max = 600, .step = 5, .unit = "units/s",
        .help = "The least upward speed at birth"),
    ROW(rise_max, .initial = "200", .min = -600, .max = 600, .step = 5, .unit = "units/s",
        .help = "The greatest upward speed at birth"),
    ROW(drift, .initial = "40", .max = 400, .step = 2, .unit = "units/s",
        .help = "The greatest sideways speed at birth"),
    ROW(updraft, .initial = "65", .min = -400, .max = 400, .step = 5, .unit = "units/s",
        .help = "Upward speed of the air"),
    ROW(breeze, .initial = "0", .min = -400, .max = 400, .step = 5, .unit = "units/s",
        .help = "Speed of the air to the right"),
    ROW(margin, .initial = "100", .max = 1000, .unit = "units",
        .help = "How far outside the frame a puff dies"),
    ROW(shading, .initial = "volume", .choices = CHOICES("flat", "volume"),
        .help = "Puffs painted one over another, or lit as one body"),
    ROW(volume_rows, .initial = "720", .min = 90, .max = 2160, .step = 90,
        .help = "The finest detail of the lit body"),
    ROW(image, .initial = "", .restarts = true,
        .help = "A PNG or JPEG to draw as the puff, flat and in its own colours"),
    ROW(image_puffs, .initial = "150", .min = 1, .max = 1000000, .logarithmic = true, .step = 1,
        .help = "About the most puffs that show the image, so that it can be made out"),
    {0},
};

static const Default DEFAULTS[] = {
    {"rate", "9000"},      {"head_start", "7"},       {"turbulence", "45"},
    {"eddy_size", "130"},  {"eddy_onset", "2"},       {"eddy_life", "6"},
    {"palette", "sunset"}, {"background", "#05060c"}, {0},
};
static const Default LOW_DEFAULTS[] = {{"rate", "1200"}, {"volume_rows", "270"}, {0}};

static Vec2 home(const Swarm *swarm, const SmokeParams *params) {
    return (Vec2){swarm->env->world.x / 2, swarm->env->world.y - params->source_height};
}

static bw_particle bear(const void *self, const void *any_params, Birth *birth) {
    const Swarm *swarm = self;
    const SmokeParams *params = any_params;
    Random *random = &birth->random;
    uint32_t depth = (uint32_t)random_bits(random) & BW_PARTICLE_DEPTH_BITS;
    uint32_t opacity_byte = random_below(random, 256);
    float opacity = mix(params->opacity_min, params->opacity_max, (float)opacity_byte / 255);
    float fade = random_uniform(random, params->fade_min, params->fade_max) * TICK_SECONDS;
    float place = ((float)(birth->number % params->sources) + 0.5f) / (float)params->sources;
    float row_width = fminf(params->source_spacing * (float)params->sources, swarm->env->world.x);
    Vec2 source = swarm_focus(swarm, home(swarm, params), (float)birth->moment);

    bw_particle puff = {
        .lifetime = fmaxf(opacity / fade, 1),
        .tag = depth | opacity_byte << OPACITY_SHIFT | (uint32_t)(place * 255) << SOURCE_SHIFT,
    };
    puff.x = source.x + (place - 0.5f) * row_width +
             random_uniform(random, -1, 1) * params->source_spread;
    puff.y = source.y + random_uniform(random, -1, 1) * params->source_spread;
    puff.velocity_x = random_uniform(random, -params->drift, params->drift) * TICK_SECONDS;
    puff.velocity_y = -random_uniform(random, params->rise_min, params->rise_max) * TICK_SECONDS;
    return swarm_stagger(puff, birth);
}

static void advance(void *self, const void *any_params, const Tick *tick) {
    Swarm *swarm = self;
    const SmokeParams *params = any_params;
    swarm_steer(swarm, tick, home(swarm, params), (Vec2){params->wander, 0});
    bw_particles_params forces = bw_particles_defaults();
    forces.breeze_x = params->breeze * TICK_SECONDS;
    forces.breeze_y = -params->updraft * TICK_SECONDS;
    forces.left = forces.top = -params->margin;
    forces.right = swarm->env->world.x + params->margin;
    forces.bottom = swarm->env->world.y + params->margin;
    swarm_advance(swarm, &params->swarm, forces, tick);
}

static void destroy(void *self) {
    Smoke *smoke = self;
    swarm_destroy(&smoke->swarm);
    picture_destroy(&smoke->image);
    target_destroy(&smoke->puff);
    volume_destroy(&smoke->volume);
    free(smoke);
}

static bool load_programs(Smoke *smoke, Shaders *shaders, Error *error) {
    const char *const fragments[] = {"smoke/flat.frag", "smoke/thickness.frag"};
    for (int i = 0; i < COUNT_OF(fragments); i++) {
        smoke->programs[i] = shaders_program(shaders, "smoke/puff.vert", fragments[i], NULL, error);
        if (!smoke->programs[i])
            return false;
    }
    smoke->puff_pass = shaders_pass(shaders, "smoke/puff_texture.frag", NULL, error);
    return smoke->puff_pass && volume_create(&smoke->volume, shaders, error);
}

static void *create(const SceneEnv *env, const void *any_params, const State *start, Error *error) {
    static const Species SPECIES = {bear, advance};
    const SmokeParams *params = any_params;
    Smoke *smoke = allocate(1, sizeof *smoke, error);
    if (!smoke)
        return NULL;
    smoke->swarm.env = env;
    if (picture_load(&smoke->image, params->image.text, error) &&
        load_programs(smoke, env->shaders, error) &&
        target_create(&smoke->puff, PUFF_TEXELS, PUFF_TEXELS, GL_RGBA8, "smoke puff", error) &&
        swarm_start(&smoke->swarm, &SPECIES, params, start, error))
        return smoke;
    destroy(smoke);
    return NULL;
}

/* Made anew for each frame, so that its parameters and its shader can be edited live. */
static Picture generate_puff(const Smoke *smoke) {
    program_use(smoke->puff_pass);
    pass_draw(smoke->puff_pass, &smoke->puff);
    glBindTexture(GL_TEXTURE_2D, smoke->puff.texture);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    return (Picture){smoke->puff.texture, PUFF_TEXELS, PUFF_TEXELS};
}

static bool draw(void *self, const void *any_params, const Canvas *canvas, Error *error) {
    Smoke *smoke = self;
    const SmokeParams *params = any_params;
    bool has_image = smoke->image.texture;
    Picture puff = has_image ? smoke->image : generate_puff(smoke);
    Shading shading = has_image ? SHADING_FLAT : params->shading;
    if (shading == SHADING_FLAT)
        blend_onto(&canvas->target);
    else if (!volume_begin(&smoke->volume, canvas, params->volume_rows, error))
        return false;

    float lifetime =
        (params->opacity_min + params->opacity_max) / (params->fade_min + params->fade_max);
    float population = swarm_population(&smoke->swarm, &params->swarm, lifetime);
    float shown = has_image ? fminf(population, (float)params->image_puffs) : population;
    const Program *program = smoke->programs[shading];
    if (!swarm_prepare(&smoke->swarm, &params->swarm, canvas, program, shown / USUAL_POPULATION,
                       error))
        return false;
    float longer_side = (float)max_int(puff.width, puff.height);
    const Target *target = shading == SHADING_FLAT ? &canvas->target : &smoke->volume.thickness;
    program_texture(program, "puff", puff.texture);
    program_vec2(program, "proportions", (float)puff.width / longer_side,
                 (float)puff.height / longer_side);
    program_float(program, "texel", canvas->world.y / (float)target->height);
    program_int(program, "own_colors", has_image);
    program_float(program, "shown_share", shown / population);
    program_vec2(program, "opacity_range", params->opacity_min, params->opacity_max);
    sprites_draw(&smoke->swarm.sprites, 1);
    if (shading == SHADING_VOLUME)
        volume_finish(&smoke->volume, canvas);
    return true;
}

const SceneType smoke_scene = {
    .name = "smoke",
    .summary = "puffs rise, curl and fade",
    .controls = "Hold the left button to move the source",
    .world_height = 500,
    .params_size = sizeof(SmokeParams),
    .groups = (const ParamMount[]){{SWARM_PARAMS}, {PARAMS}, {SWARM_AIR_PARAMS}, {0}},
    .defaults = DEFAULTS,
    .low_defaults = LOW_DEFAULTS,
    .low_resolution = 0.5f,
    .state = {SWARM_AXES, (const ArraySpec[]){SWARM_ARRAYS, {0}}},
    .create = create,
    .destroy = destroy,
    .step = swarm_step,
    .draw = draw,
    .save = swarm_save,
    SWARM_SCENE_FIELDS,
};
