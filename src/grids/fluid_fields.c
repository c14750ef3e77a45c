/* Getting at a fluid's fields, and at those derived from them. */
#include <stdlib.h>

#include "grids/fluid_parts.h"

const Target *fluid_curl_of(const Fluid *fluid, const Target *velocity) {
    const Program *program = fluid_use(fluid, FLOW_CURL, NULL);
    program_texture(program, "velocity", velocity->texture);
    pass_draw(program, &fluid->curl);
    return &fluid->curl;
}

const Target *fluid_curl(const Fluid *fluid) {
    return fluid_curl_of(fluid, &fluid->velocity);
}

const Target *fluid_stream(Fluid *fluid, const FluidParams *params) {
    fluid_update_domain(fluid, params);
    const Program *program = fluid_use(fluid, FLOW_STREAM_FIRST, params);
    program_texture(program, "velocity", fluid->velocity.texture);
    program_int(program, "reach", 1);
    pass_step(program, &fluid->work);
    program = fluid_use(fluid, FLOW_STREAM, NULL);
    for (int reach = 1; reach < fluid->shape.rows; reach *= 2) {
        program_texture(program, "velocity", fluid->work.read.texture);
        program_int(program, "reach", reach);
        pass_step(program, &fluid->work);
    }
    return &fluid->work.read;
}

const Target *fluid_dye(const Fluid *fluid) {
    return &fluid->dye.read;
}

const Target *fluid_pressure(const Fluid *fluid) {
    return &fluid->pressure;
}

const Target *fluid_faces(const Fluid *fluid) {
    return &fluid->velocity;
}

static float *allocate_texels(const Target *target, Error *error) {
    return allocate((size_t)target->width * (size_t)target->height, 4 * sizeof(float), error);
}

bool fluid_read_velocity(const Fluid *fluid, float *u, float *v, Error *error) {
    float *texels = allocate_texels(&fluid->velocity, error);
    if (!texels)
        return false;
    target_read(&fluid->velocity, texels);
    int columns = fluid->shape.columns, rows = fluid->shape.rows;
    for (int i = 0; i < rows * (columns + 1); i++)
        u[i] = texels[4 * i];
    for (int i = 0; i < (rows + 1) * columns; i++)
        v[i] = texels[4 * (i + i / columns) + 1];
    free(texels);
    return true;
}

bool fluid_write_velocity(Fluid *fluid, const float *u, const float *v, Error *error) {
    float *texels = allocate_texels(&fluid->velocity, error);
    if (!texels)
        return false;
    int columns = fluid->shape.columns, rows = fluid->shape.rows;
    for (int i = 0; u && i < rows * (columns + 1); i++)
        texels[4 * i] = texels[4 * i + 2] = u[i];
    for (int i = 0; v && i < (rows + 1) * columns; i++) {
        float *texel = texels + 4 * (i + i / columns);
        texel[1] = texel[3] = v[i];
    }
    target_write(&fluid->velocity, texels);
    free(texels);
    return true;
}

const Target *fluid_measure(Fluid *fluid, const FluidParams *params) {
    fluid_update_domain(fluid, params);
    const Program *program = fluid_use(fluid, FLOW_MEASURE, params);
    program_texture(program, "velocity", fluid->velocity.texture);
    program_texture(program, "pressure", fluid->pressure.texture);
    program_float(program, "viscosity", params->viscosity);
    pass_draw(program, &fluid->terms);
    return sum_texels(&fluid->sum, &fluid->terms);
}
