/* Making a fluid, resampling it, and giving it solids and sides. */
#include <stdlib.h>
#include <string.h>

#include "grids/fluid_parts.h"

static const PassSource SOURCES[FLOW_PASS_COUNT] = {
    [FLOW_ADVECT] = {"flow/advect.frag", NULL},
    [FLOW_FORCES] = {"flow/forces.frag", NULL},
    [FLOW_FORCES_CONFINE] = {"flow/forces.frag", "CONFINE"},
    [FLOW_FORCES_BUOYANT] = {"flow/forces.frag", "BUOYANT"},
    [FLOW_FORCES_BOTH] = {"flow/forces.frag", "CONFINE BUOYANT"},
    [FLOW_VISCOSITY] = {"flow/viscosity.frag", NULL},
    [FLOW_DIVERGENCE] = {"flow/divergence.frag", NULL},
    [FLOW_REFLECT] = {"flow/project.frag", "REFLECT"},
    [FLOW_PROJECT] = {"flow/project.frag", NULL},
    [FLOW_MEASURE] = {"flow/measure.frag", NULL},
    [FLOW_STREAM_FIRST] = {"flow/stream.frag", "FIRST"},
    [FLOW_STREAM] = {"flow/stream.frag", NULL},
    [FLOW_CURL] = {"flow/curl.frag", NULL},
    [FLOW_PRESSURE] = {"flow/pressure.frag", NULL},
    [FLOW_SPLAT] = {"flow/splat.frag", NULL},
    [FLOW_TRACE] = {"flow/trace.frag", NULL},
    [FLOW_CARRY_DYE] = {"flow/carry_dye.frag", NULL},
    [FLOW_DIFFUSE_DYE] = {"flow/diffuse_dye.frag", NULL},
    [FLOW_RESAMPLE] = {"flow/resample.frag", NULL},
    [FLOW_RESAMPLE_TO_FACES] = {"flow/resample.frag", "TO_FACES"},
    [FLOW_RESAMPLE_TO_MIDDLES] = {"flow/resample.frag", "TO_MIDDLES"},
};

static int columns_for(float aspect, int rows) {
    return (int)lroundf(clamp(aspect * (float)rows, FLUID_MIN_SIDE, FLUID_MAX_CELLS));
}

FluidShape fluid_shape_for(float aspect, int rows, int dye_rows) {
    return (FluidShape){.columns = columns_for(aspect, rows),
                        .rows = rows,
                        .dye_columns = dye_rows ? columns_for(aspect, dye_rows) : 0,
                        .dye_rows = dye_rows};
}

static bool check_size(const char *name, int columns, int rows, Error *error) {
    if (min_int(columns, rows) < FLUID_MIN_SIDE || (int64_t)columns * rows > FLUID_MAX_CELLS)
        return fail_input(error, "the %s would be %dx%d cells; it takes %d a side to %d in all",
                          name, columns, rows, FLUID_MIN_SIDE, FLUID_MAX_CELLS);
    return true;
}

static bool create_fields(Fluid *fluid, Error *error) {
    const FluidShape *shape = &fluid->shape;
    int columns = shape->columns, rows = shape->rows;
    if (!target_create(&fluid->velocity, columns + 1, rows + 1, GL_RGBA32F, "fluid grid", error) ||
        !ping_pong_create(&fluid->work, columns + 1, rows + 1, GL_RGBA32F, "fluid grid", error) ||
        !target_create(&fluid->spare, columns + 1, rows + 1, GL_RGBA32F, "fluid grid", error) ||
        !target_create(&fluid->curl, columns + 1, rows + 1, GL_R32F, "vorticity", error))
        return false;
    if (shape->dye_rows &&
        (!target_create(&fluid->ways_back, columns + 1, rows + 1, GL_RG32F, "dye paths", error) ||
         !ping_pong_create(&fluid->dye, shape->dye_columns, shape->dye_rows, GL_RGBA32F, "dye grid",
                           error)))
        return false;
    return !shape->keeps_pressure ||
           (target_create(&fluid->pressure, columns, rows, GL_R32F, "pressure", error) &&
            target_create(&fluid->terms, columns, rows, GL_RGBA32F, "measures", error) &&
            sum_create(&fluid->sum, fluid->shaders, columns, rows, error));
}

Fluid *fluid_create(Shaders *shaders, FluidShape shape, Error *error) {
    if (!check_size("fluid grid", shape.columns, shape.rows, error) ||
        (shape.dye_rows && !check_size("dye grid", shape.dye_columns, shape.dye_rows, error)))
        return NULL;
    Fluid *fluid = allocate(1, sizeof *fluid, error);
    if (!fluid)
        return NULL;
    fluid->shaders = shaders;
    fluid->shape = shape;
    if (create_fields(fluid, error) &&
        passes_load(fluid->programs, SOURCES, FLOW_PASS_COUNT, "", shaders, error))
        fluid->multigrid = multigrid_create(shaders, shape.columns, shape.rows, error);
    if (fluid->multigrid)
        return fluid;
    fluid_destroy(fluid);
    return NULL;
}

void fluid_destroy(Fluid *fluid) {
    if (!fluid)
        return;
    target_destroy(&fluid->velocity);
    ping_pong_destroy(&fluid->work);
    target_destroy(&fluid->spare);
    target_destroy(&fluid->curl);
    target_destroy(&fluid->ways_back);
    ping_pong_destroy(&fluid->dye);
    target_destroy(&fluid->pressure);
    target_destroy(&fluid->terms);
    sum_destroy(&fluid->sum);
    multigrid_destroy(fluid->multigrid);
    solids_destroy(&fluid->solids);
    free(fluid);
}

FluidShape fluid_shape(const Fluid *fluid) {
    return fluid->shape;
}

const Program *fluid_use(const Fluid *fluid, FlowPass pass, const FluidParams *params) {
    bool solids = fluid->has_solids && pass < FLOW_SOLID_PASS_COUNT;
    const Program *program = solids ? fluid->solid_programs[pass] : fluid->programs[pass];
    program_use(program);
    program_ivec2(program, "cells", fluid->shape.columns, fluid->shape.rows);
    if (!params)
        return program;
    side_flags_upload(program, "open_sides", fluid->open);
    program_float(program, "inflow", params->unbounded ? 0 : params->inflow);
    program_int(program, "parabolic", params->profile == PROFILE_PARABOLIC);
    program_texture(program, "faces", fluid->solids.face_target.texture);
    program_texture(program, "motion", fluid->solids.motion_target.texture);
    return program;
}

static void resample(const Fluid *fluid, FlowPass pass, const Target *from, Vec2 scale,
                     const Target *to) {
    if (!from->texture || !to->texture)
        return;
    const Program *program = fluid_use(fluid, pass, NULL);
    program_texture(program, "field", from->texture);
    program_vec2(program, "scale", scale.x, scale.y);
    pass_draw(program, to);
}

bool fluid_resize(Fluid *fluid, FluidShape shape, Error *error) {
    Fluid *other = fluid_create(fluid->shaders, shape, error);
    if (!other)
        return false;
    /* Stretching u with the box keeps the flow free of divergence. */
    float stretch = (float)shape.columns / (float)shape.rows * (float)fluid->shape.rows /
                    (float)fluid->shape.columns;
    Vec2 scale = {fminf(stretch, 1), fminf(1 / stretch, 1)};
    resample(other, FLOW_RESAMPLE_TO_FACES, &fluid->velocity, scale, &other->velocity);
    resample(other, FLOW_RESAMPLE, &fluid->dye.read, scale, &other->dye.read);
    resample(other, FLOW_RESAMPLE, &fluid->pressure, scale, &other->pressure);
    Fluid old = *fluid;
    *fluid = *other;
    *other = old;
    fluid_destroy(other);
    return true;
}

void fluid_draw_velocity(const Fluid *fluid, float scale, const Target *target) {
    resample(fluid, FLOW_RESAMPLE_TO_MIDDLES, &fluid->velocity, (Vec2){scale, scale}, target);
}

bool fluid_set_solids(Fluid *fluid, const SolidSample *corners, Error *error) {
    if (corners && !fluid->solids.corners &&
        (!passes_load(fluid->solid_programs, SOURCES, FLOW_SOLID_PASS_COUNT, "SOLIDS",
                      fluid->shaders, error) ||
         !multigrid_allow_solids(fluid->multigrid, error) ||
         !solids_create(&fluid->solids, fluid->shape.columns, fluid->shape.rows, error)))
        return false;
    if (corners)
        memcpy(fluid->solids.corners, corners,
               solids_corner_count(&fluid->solids) * sizeof *corners);
    fluid->solids_changed |= corners || fluid->has_solids;
    fluid->has_solids = corners;
    return true;
}

void fluid_update_domain(Fluid *fluid, const FluidParams *params) {
    bool all = params->unbounded;
    Domain domain = {.open = {all, all, all || params->inflow > 0, all}};
    if (!fluid->solids_changed && memcmp(domain.open, fluid->open, sizeof fluid->open) == 0)
        return;
    if (fluid->has_solids) {
        solids_update(&fluid->solids, domain.open);
        domain.faces = fluid->solids.faces;
    }
    multigrid_set_domain(fluid->multigrid, &domain);
    memcpy(fluid->open, domain.open, sizeof fluid->open);
    fluid->solids_changed = false;
}

Blockage fluid_blockage(const Fluid *fluid) {
    return fluid->has_solids ? fluid->solids.blockage : BLOCKAGE_NONE;
}
