#include "draw/finish.h"

bool finish_draw(Bloom *bloom, Shaders *shaders, const Canvas *canvas, const Finishing *how,
                 const Target *picture, Error *error) {
    const Target *glow = NULL;
    if (how->bloom) {
        glow = bloom_draw(bloom, shaders, &canvas->target, how->coarse_bloom, error);
        if (!glow)
            return false;
    }
    const Program *finish =
        shaders_pass(shaders, "finish/finish.frag", glow ? "BLOOM" : NULL, error);
    if (!finish)
        return false;
    float width = (float)picture->width, height = (float)picture->height;
    Box box = how->viewport;
    Color background = how->background;
    /* Pixel for pixel, filtering would only cost time and smear a NaN over its neighbours. */
    target_set_filter(&canvas->target,
                      (float)canvas->target.height == box.height ? GL_NEAREST : GL_LINEAR);
    program_use(finish);
    program_texture(finish, "canvas", canvas->target.texture);
    program_texture(finish, "glow", glow ? glow->texture : 0);
    program_vec4(finish, "viewport", box.x / width, box.y / height, box.width / width,
                 box.height / height);
    program_vec3(finish, "backdrop", linear_to_srgb(background.r), linear_to_srgb(background.g),
                 linear_to_srgb(background.b));
    program_int(finish, "transparent", how->transparent);
    pass_draw(finish, picture);
    target_set_filter(&canvas->target, GL_LINEAR);
    return true;
}
