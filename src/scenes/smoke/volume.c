#include "scenes/smoke/volume.h"

bool volume_create(Volume *volume, Shaders *shaders, Error *error) {
    volume->shadow_pass = shaders_pass(shaders, "smoke/shadow.frag", NULL, error);
    volume->light_pass =
        volume->shadow_pass ? shaders_pass(shaders, "smoke/light.frag", NULL, error) : NULL;
    return volume->light_pass;
}

void volume_destroy(Volume *volume) {
    target_destroy(&volume->body);
    target_destroy(&volume->shadow);
}

bool volume_begin(Volume *volume, const Canvas *canvas, int most_rows, Error *error) {
    int rows = min_int(canvas->target.height, most_rows);
    int columns = max_int(canvas->target.width * rows / canvas->target.height, 1);
    if (!target_ensure(&volume->body, columns, rows, GL_RGBA16F, "smoke body", error) ||
        !target_ensure(&volume->shadow, (columns + 1) / 2, (rows + 1) / 2, GL_RG16F, "smoke shadow",
                       error))
        return false;
    target_clear(&volume->body);
    blend_onto(&volume->body);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE);
    return true;
}

void volume_finish(const Volume *volume, const Canvas *canvas) {
    program_use(volume->shadow_pass);
    program_texture(volume->shadow_pass, "body", volume->body.texture);
    pass_draw(volume->shadow_pass, &volume->shadow);

    program_use(volume->light_pass);
    program_texture(volume->light_pass, "body", volume->body.texture);
    program_texture(volume->light_pass, "shadows", volume->shadow.texture);
    pass_blend(volume->light_pass, &canvas->target);
}
