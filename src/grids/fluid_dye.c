/* One tick of the dye, and splats. */
#include "grids/fluid_parts.h"

void fluid_draw_splat(const Fluid *fluid, const Splat *splat, const float value[4], float strength,
                      const Target *target) {
    if (strength <= 0 || splat->radius <= 0)
        return;
    const FluidShape *shape = &fluid->shape;
    bool on_dye = target == &fluid->dye.read;
    float down = (float)(on_dye ? shape->dye_rows : shape->rows);
    float across =
        on_dye ? (float)shape->dye_columns * (float)shape->rows / (float)shape->columns : down;
    /* A velocity texel's two faces lie, on average, a quarter of a cell before its middle. */
    float shift = on_dye ? 0 : 0.25f, radius = splat->radius * down;
    Vec2 from = {splat->from.x * across + shift, splat->from.y * down + shift};
    Vec2 to = {splat->to.x * across + shift, splat->to.y * down + shift};
    const Program *program = fluid_use(fluid, FLOW_SPLAT, NULL);
    program_vec4(program, "ends", from.x, from.y, to.x, to.y);
    program_float(program, "radius", radius);
    program_float(program, "strength", fminf(strength, 1));
    program_vec4_array(program, "value", value, 1);
    pass_blend_near(program, target, from, to, 3 * radius);
}

static void carry(Fluid *fluid, const FluidParams *params) {
    int steps = max_int(params->substeps, 1);
    const Program *program = fluid_use(fluid, FLOW_TRACE, NULL);
    program_texture(program, "velocity", fluid->velocity.texture);
    program_int(program, "steps", steps);
    program_float(program, "reach", TICK_SECONDS / (float)steps * (float)fluid->shape.rows);
    pass_draw(program, &fluid->ways_back);

    program = fluid_use(fluid, FLOW_CARRY_DYE, params);
    program_texture(program, "dye", fluid->dye.read.texture);
    program_texture(program, "ways_back", fluid->ways_back.texture);
    program_float(program, "kept", expf(-params->fade * TICK_SECONDS));
    pass_step(program, &fluid->dye);
}

/* Blurs of doubling width add up to the variance that a tick of diffusion gives. */
static void diffuse(Fluid *fluid, float diffusion) {
    float rows = (float)fluid->shape.dye_rows,
          variance = 2 * diffusion * TICK_SECONDS * rows * rows;
    int widest = min_int(fluid->shape.dye_columns, fluid->shape.dye_rows);
    for (int stride = 1; variance > 0 && stride <= widest; stride *= 2) {
        float area = (float)(stride * stride), added = fminf(variance, area / 2);
        const Program *program = fluid_use(fluid, FLOW_DIFFUSE_DYE, NULL);
        program_texture(program, "dye", fluid->dye.read.texture);
        program_int(program, "stride", stride);
        program_float(program, "share", added / (2 * area));
        pass_step(program, &fluid->dye);
        variance -= added;
    }
}

void fluid_step_dye(Fluid *fluid, const FluidParams *params, const Splat *splats, int splat_count) {
    carry(fluid, params);
    for (const Splat *splat = splats; splat_count-- > 0; splat++)
        fluid_draw_splat(fluid, splat, (float[]){splat->color.r, splat->color.g, splat->color.b, 1},
                         splat->pour, &fluid->dye.read);
    diffuse(fluid, params->diffusion);
}
