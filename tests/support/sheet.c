#include "support/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "support/check.h"

bw_cloth_shape sheet_shape(int columns, int rows) {
    bw_cloth_shape shape = bw_cloth_shape_defaults();
    shape.columns = columns;
    shape.rows = rows;
    return shape;
}

Sheet sheet_open(bw_cloth_shape shape) {
    const int points = shape.columns * shape.rows;
    Sheet sheet = {
        .cloth = bw_cloth_create(&shape),
        .shape = shape,
        .params = bw_cloth_defaults(),
        .state = {sizeof sheet.state, calloc(points, sizeof(float[3])),
                  calloc(points, sizeof(float[3])), calloc(points, 2), calloc(points, 1)},
        .points = points,
    };
    require(sheet.cloth && sheet.state.position && sheet.state.velocity && sheet.state.links &&
            sheet.state.holds);
    sheet.params.left = sheet.params.top = 0;
    sheet.params.right = sheet.params.bottom = 800;
    sheet_run(&sheet, 0);
    return sheet;
}

void sheet_close(Sheet *sheet) {
    bw_cloth_destroy(sheet->cloth);
    free(sheet->state.position);
    free(sheet->state.velocity);
    free(sheet->state.links);
    free(sheet->state.holds);
}

void sheet_run(Sheet *sheet, int ticks) {
    for (int tick = 0; tick < ticks; tick++)
        bw_cloth_step(sheet->cloth, &sheet->params, NULL);
    bw_cloth_read(sheet->cloth, &sheet->state);
}

void sheet_settle(Sheet *sheet) {
    const float damping = sheet->params.damping;
    sheet->params.damping = 0.35f;
    sheet_run(sheet, 36);
    sheet->params.damping = damping;
}

float sheet_pull(Sheet *sheet, float distance) {
    enum { SPEED = 4 };
    require(bw_cloth_grab(sheet->cloth, NULL, 400, 356, 32, NULL) > 0);
    int pulled = 0;
    for (; (float)pulled < distance && bw_cloth_broken(sheet->cloth) == 0; pulled += SPEED) {
        bw_cloth_drag(sheet->cloth, 0, SPEED, 0);
        bw_cloth_step(sheet->cloth, &sheet->params, NULL);
    }
    sheet_run(sheet, 0);
    return (float)pulled;
}

const float *sheet_point(const Sheet *sheet, int column, int row) {
    return sheet->state.position + 3 * (row * sheet->shape.columns + column);
}

bool sheet_equals(const Sheet *a, const Sheet *b) {
    const size_t points = a->points;
    return memcmp(a->state.position, b->state.position, points * sizeof(float[3])) == 0 &&
           memcmp(a->state.velocity, b->state.velocity, points * sizeof(float[3])) == 0 &&
           memcmp(a->state.links, b->state.links, points * 2) == 0 &&
           memcmp(a->state.holds, b->state.holds, points) == 0;
}
