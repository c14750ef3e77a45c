#include "draw/font.h"

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include <stdlib.h>
#include <string.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H

#include "base/maths.h"

enum { CACHE_SLOTS = 1024, CELLS_A_SIDE = 24 };

typedef struct Slot {
    uint32_t character;
    int pixels; /* 0 while the slot is free. */
    Glyph glyph;
} Slot;

struct Font {
    FT_Library library;
    FT_Face face;
    Target atlas;
    int cell; /* Each glyph has a square of this many pixels. */
    int used;
    Slot slots[CACHE_SLOTS];
};

static bool open_monospace(Font *font) {
    FcConfig *config = FcInitLoadConfigAndFonts();
    FcPattern *wanted = FcNameParse((const FcChar8 *)"monospace");
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *match = FcFontMatch(config, wanted, &result);
    FcChar8 *file = NULL;
    bool opened = match && FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch &&
                  FT_New_Face(font->library, (const char *)file, 0, &font->face) == 0;
    if (match)
        FcPatternDestroy(match);
    FcPatternDestroy(wanted);
    FcConfigDestroy(config);
    return opened && FT_IS_SCALABLE(font->face);
}

Font *font_open(Error *error) {
    Font *font = allocate(1, sizeof *font, error);
    if (!font || (FT_Init_FreeType(&font->library) == 0 && open_monospace(font)))
        return font;
    font_close(font);
    error_set(error, ERROR_RUNNING, "no monospace font is installed (fonts-dejavu-core on Debian)");
    return NULL;
}

void font_close(Font *font) {
    if (!font)
        return;
    target_destroy(&font->atlas);
    FT_Done_FreeType(font->library);
    free(font);
}

bool font_prepare(Font *font, int largest_pixels, Error *error) {
    int cell = largest_pixels * 3 / 2;
    if (cell == font->cell && font->used < CELLS_A_SIDE * CELLS_A_SIDE)
        return true;
    memset(font->slots, 0, sizeof font->slots);
    font->used = 0;
    int side = cell * CELLS_A_SIDE;
    bool ok = target_ensure(&font->atlas, side, side, GL_R8, "font atlas", error);
    font->cell = ok ? cell : 0;
    return ok;
}

static Glyph rasterise(Font *font, uint32_t character, int pixels) {
    int index = font->used++;
    if (FT_Set_Pixel_Sizes(font->face, 0, pixels) != 0 ||
        FT_Load_Char(font->face, character,
                     FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0)
        return (Glyph){0};
    FT_GlyphSlot drawn = font->face->glyph;
    Glyph glyph = {.atlas_x = index % CELLS_A_SIDE * font->cell,
                   .atlas_y = index / CELLS_A_SIDE * font->cell,
                   .width = min_int((int)drawn->bitmap.width, font->cell),
                   .height = min_int((int)drawn->bitmap.rows, font->cell),
                   .left = drawn->bitmap_left,
                   .top = -drawn->bitmap_top};
    glBindTexture(GL_TEXTURE_2D, font->atlas.texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, drawn->bitmap.pitch);
    glTexSubImage2D(GL_TEXTURE_2D, 0, glyph.atlas_x, glyph.atlas_y, glyph.width, glyph.height,
                    GL_RED, GL_UNSIGNED_BYTE, drawn->bitmap.buffer);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    return glyph;
}

Glyph font_glyph(Font *font, uint32_t character, int pixels) {
    /* There are more slots than cells, so the search always ends. */
    for (uint32_t at = character + (uint32_t)pixels * 131;; at++) {
        Slot *slot = &font->slots[at % CACHE_SLOTS];
        if (!slot->pixels && font->used == CELLS_A_SIDE * CELLS_A_SIDE)
            return (Glyph){0};
        if (!slot->pixels)
            *slot = (Slot){character, pixels, rasterise(font, character, pixels)};
        if (slot->character == character && slot->pixels == pixels)
            return slot->glyph;
    }
}

int font_advance(const Font *font, int pixels) {
    FT_Fixed units = 0;
    FT_Get_Advance(font->face, FT_Get_Char_Index(font->face, '0'), FT_LOAD_NO_SCALE, &units);
    return (int)lround((double)units * pixels / font->face->units_per_EM);
}

GLuint font_texture(const Font *font) {
    return font->atlas.texture;
}

uint32_t font_next_character(const char **text) {
    FcChar32 character = 0;
    int length = FcUtf8ToUcs4((const FcChar8 *)*text, &character, (int)strnlen(*text, 6));
    *text += length > 0 ? length : 1;
    return length > 0 ? character : 0xfffd;
}
