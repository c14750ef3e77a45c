#include "scenes/smoke/puffs.h"

enum { TEXELS = 512 };

bool puffs_create(Puffs *puffs, Shaders *shaders, const char *image_path, Error *error) {
    const char *fragments[] = {*image_path ? "smoke/image.frag" : "smoke/flat.frag",
                               "smoke/body.frag"};
    for (int i = 0; i < COUNT_OF(fragments); i++) {
        puffs->programs[i] = shaders_program(shaders, "smoke/puff.vert", fragments[i], NULL, error);
        if (!puffs->programs[i])
            return false;
    }
    if (*image_path)
        return picture_load(&puffs->image, image_path, error);
    puffs->generator = shaders_pass(shaders, "smoke/puff_texture.frag", NULL, error);
    return puffs->generator &&
           target_create(&puffs->generated, TEXELS, TEXELS, GL_RGBA8, "smoke puffs", error);
}

void puffs_destroy(Puffs *puffs) {
    picture_destroy(&puffs->image);
    target_destroy(&puffs->generated);
}

void puffs_refresh(Puffs *puffs) {
    if (!puffs->generator || puffs->generated_version == program_version(puffs->generator))
        return;
    puffs->generated_version = program_version(puffs->generator);
    program_use(puffs->generator);
    pass_draw(puffs->generator, &puffs->generated);
    glBindTexture(GL_TEXTURE_2D, puffs->generated.texture);
    /* Any smaller, and the four puffs would run together. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 5);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glGenerateMipmap(GL_TEXTURE_2D);
}

void puffs_bind(const Puffs *puffs, const Program *program) {
    Picture picture = puffs->image;
    if (!picture.texture)
        picture = (Picture){puffs->generated.texture, TEXELS, TEXELS};
    float longer_side = (float)max_int(picture.width, picture.height);
    program_texture(program, "puff", picture.texture);
    program_vec2(program, "proportions", (float)picture.width / longer_side,
                 (float)picture.height / longer_side);
}
