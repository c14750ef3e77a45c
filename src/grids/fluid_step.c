/* One tick of the velocity, by advection-reflection: half a step of advection, a reflection in
 * the divergence-free fields, the other half, and a projection. */
#include "grids/fluid_parts.h"

/* What viscosity's sweeps may leave of the roughest error. They are exact for the smoothest. */
static const float VISCOUS_TOLERANCE = 0.02f;

/* Viscosity times half a substep, in cells squared. This much takes 100 sweeps. */
static const float MOST_SPREAD = 235;

typedef struct Substep {
    Fluid *fluid;
    const FluidParams *params;
    float seconds;
    bool keeps_pressure;
} Substep;

static const Program *use_on_work(const Substep *step, FlowPass pass) {
    const Program *program = fluid_use(step->fluid, pass, step->params);
    program_texture(program, "velocity", step->fluid->work.read.texture);
    return program;
}

static void advect_half(const Substep *step, const Target *velocity) {
    const Program *program = fluid_use(step->fluid, FLOW_ADVECT, step->params);
    program_texture(program, "velocity", velocity->texture);
    program_float(program, "reach", step->seconds / 2 * (float)step->fluid->shape.rows);
    program_vec2(program, "ambient", step->params->ambient.x, step->params->ambient.y);
    pass_step(program, &step->fluid->work);
}

static void apply_forces(const Substep *step) {
    Fluid *fluid = step->fluid;
    const FluidParams *params = step->params;
    bool confine = params->vorticity > 0, buoyant = params->buoyancy != 0 && fluid->shape.dye_rows;
    if (confine)
        fluid_curl_of(fluid, &fluid->work.read);
    const Program *program = use_on_work(step, (FlowPass)(FLOW_FORCES + confine + 2 * buoyant));
    program_texture(program, "curl", fluid->curl.texture);
    program_texture(program, "dye", fluid->dye.read.texture);
    program_float(program, "confinement",
                  params->vorticity * step->seconds / (float)fluid->shape.rows);
    program_float(program, "buoyancy", params->buoyancy * step->seconds);
    program_float(program, "kept", expf(-params->damping * step->seconds));
    program_vec2(program, "ambient", params->ambient.x, params->ambient.y);
    pass_step(program, &fluid->work);
}

/* Jacobi's eigenvalues lie within `gap` of 0 and of 2. The Chebyshev polynomial's interval starts
 * a little lower, to put its first root on the smoothest mode, whose decay is then exact. */
static void sweep_viscosity(const Program *program, Fluid *fluid, float gap) {
    float wanted = acoshf(1 / VISCOUS_TOLERANCE) / acoshf(1 / (1 - gap));
    int sweeps = (int)ceilf(fmaxf(wanted, 1));
    float first_root = cosf(PI / 2 / (float)sweeps);
    float radius = (2 - 2 * gap) / (1 + first_root), middle = 2 - gap - radius;
    Target source = fluid->work.read;
    fluid->work.read = fluid->spare;
    fluid->spare = source;
    program_texture(program, "source", source.texture);
    float boost = 2, ratio = radius / middle;
    for (int sweep = 0; sweep < sweeps; sweep++) {
        if (sweep > 0)
            boost = 1 / (1 - ratio * ratio * boost / 4);
        program_texture(program, "velocity", sweep ? fluid->work.read.texture : source.texture);
        program_float(program, "stride", (sweep ? boost : 1) / middle);
        program_float(program, "momentum", sweep ? boost - 1 : 0);
        pass_step(program, &fluid->work);
    }
}

float fluid_most_viscosity(const Fluid *fluid, const FluidParams *params) {
    float rows = (float)fluid->shape.rows;
    return MOST_SPREAD * 2 * TICKS_PER_SECOND * (float)max_int(params->substeps, 1) / (rows * rows);
}

static void diffuse_half(const Substep *step) {
    Fluid *fluid = step->fluid;
    const FluidParams *params = step->params;
    if (params->viscosity <= 0)
        return;
    float rows = (float)fluid->shape.rows;
    float viscosity = fminf(params->viscosity, fluid_most_viscosity(fluid, params));
    float spread = viscosity * step->seconds / 2 * rows * rows;
    bool sticky[SIDE_COUNT];
    for (int side = 0; side < SIDE_COUNT; side++) {
        bool driven =
            (side == SIDE_TOP && params->lid != 0) || (side == SIDE_LEFT && params->inflow > 0);
        sticky[side] = !fluid->open[side] && (driven || params->walls == WALLS_STICK);
    }
    const Program *program = fluid_use(fluid, FLOW_VISCOSITY, params);
    side_flags_upload(program, "sticky_sides", sticky);
    program_float(program, "lid", params->lid);
    program_float(program, "spread", spread);
    sweep_viscosity(program, fluid, 1 / (1 + 4 * spread));
}

/* Starts the pass that takes the potential's gradient away, once or, to reflect, twice. */
static const Program *solve_pressure(const Substep *step, FlowPass pass) {
    Fluid *fluid = step->fluid;
    bool reflect = pass == FLOW_REFLECT;
    pass_draw(use_on_work(step, FLOW_DIVERGENCE), multigrid_source(fluid->multigrid));
    /* The projection makes up for a rough reflection. But a lone cycle errs the same way in every
     * step and feeds the flow a little energy, which is harmless only beside confinement's. */
    bool rough = reflect && (fluid->has_solids || step->params->vorticity > 0);
    const Target *potential =
        multigrid_solve(fluid->multigrid, rough ? ACCURACY_ROUGH : ACCURACY_FINE);
    if (step->keeps_pressure) {
        const Program *program = fluid_use(fluid, FLOW_PRESSURE, NULL);
        program_texture(program, "potential", potential->texture);
        program_float(program, "scale",
                      (reflect ? 2.0f : 1.0f) / (step->seconds * (float)fluid->shape.rows));
        (reflect ? pass_draw : pass_add)(program, &fluid->pressure);
    }
    const Program *program = use_on_work(step, pass);
    program_texture(program, "potential", potential->texture);
    return program;
}

static void run_substep(const Substep *step, const Splat *splats, int splat_count) {
    Fluid *fluid = step->fluid;
    advect_half(step, &fluid->velocity);
    diffuse_half(step);
    const Program *reflect = solve_pressure(step, FLOW_REFLECT);
    program_texture(reflect, "start", fluid->velocity.texture);
    pass_step(reflect, &fluid->work);

    advect_half(step, &fluid->work.read);
    for (const Splat *splat = splats; splat_count-- > 0; splat++)
        fluid_draw_splat(fluid, splat, (float[]){splat->velocity.x, splat->velocity.y, 0, 1},
                         splat->grip, &fluid->work.read);
    apply_forces(step);
    diffuse_half(step);
    pass_draw(solve_pressure(step, FLOW_PROJECT), &fluid->velocity);
}

void fluid_step(Fluid *fluid, const FluidParams *params, const Splat *splats, int splat_count) {
    fluid_update_domain(fluid, params);
    int substeps = max_int(params->substeps, 1);
    for (int i = 0; i < substeps; i++) {
        Substep step = {fluid, params, TICK_SECONDS / (float)substeps,
                        fluid->shape.keeps_pressure && i == substeps - 1};
        run_substep(&step, splats, i == 0 ? splat_count : 0);
    }
    if (fluid->shape.dye_rows)
        fluid_step_dye(fluid, params, splats, splat_count);
}
