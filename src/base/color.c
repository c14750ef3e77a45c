#include "base/color.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

#define NAMED_PALETTES(PALETTE)                                                                    \
    PALETTE("neon", "#ff1f8f #ff7a1a #ffd21f #12e0b0 #1f8bff #8a2bff")                             \
    PALETTE("aurora", "#1cf2a0 #12c8e8 #3d6bff #a44dff #ff4fc3")                                   \
    PALETTE("ember", "#c4161c #ff4d0d #ff9419 #ffd873")                                            \
    PALETTE("ocean", "#0b3fd1 #0a8cf0 #14d2e6 #b4fff0")                                            \
    PALETTE("sunset", "#5a2bd9 #d92b9e #ff5252 #ff9e3d #ffdd80")                                   \
    PALETTE("candy", "#ff8fc8 #ffd08a #a3f5c8 #8fd0ff #c9a3ff")                                    \
    PALETTE("rainbow", "#ff0000 #ffff00 #00ff00 #00ffff #0000ff #ff00ff")                          \
    PALETTE("galaxy", "#ffc98a #fff1dc #a9c8ff #5c85ff #ff7ab8")                                   \
    PALETTE("ice", "#6ba8ff #b0e0ff #ffffff")                                                      \
    PALETTE("gold", "#a8610f #f0a826 #ffe29a")                                                     \
    PALETTE("forest", "#14663d #3da34d #a8cc47 #f0e68c")                                           \
    PALETTE("ink", "#0d1026 #16307a #0b5966 #8f1230")                                              \
    PALETTE("autumn", "#4d1a12 #991f14 #c25c0f #5c5c14")                                           \
    PALETTE("white", "#ffffff")                                                                    \
    PALETTE("black", "#000000")

#define NAME_OF(name, colors) name,
#define COLORS_OF(name, colors) colors,
const char *const PALETTE_NAMES[] = {NAMED_PALETTES(NAME_OF) NULL};
static const char *const PALETTE_COLORS[] = {NAMED_PALETTES(COLORS_OF)};

static const char HEX_DIGITS[] = "0123456789abcdefABCDEF";

float srgb_to_linear(float encoded) {
    return encoded <= 0.04045f ? encoded / 12.92f : powf((encoded + 0.055f) / 1.055f, 2.4f);
}

float linear_to_srgb(float linear) {
    return linear <= 0.0031308f ? linear * 12.92f : 1.055f * powf(linear, 1 / 2.4f) - 0.055f;
}

Color color_mix(Color from, Color to, float share) {
    return (Color){mix(from.r, to.r, share), mix(from.g, to.g, share), mix(from.b, to.b, share)};
}

float color_luminance(Color color) {
    return 0.2126f * color.r + 0.7152f * color.g + 0.0722f * color.b;
}

static float hsv_channel(float hue, float saturation, float value) {
    float strength = clamp(fabsf(6 * (hue - floorf(hue)) - 3) - 1, 0, 1);
    return srgb_to_linear(value * mix(1, strength, saturation));
}

Color color_from_hsv(float hue, float saturation, float value) {
    return (Color){hsv_channel(hue, saturation, value),
                   hsv_channel(hue - 1.0f / 3, saturation, value),
                   hsv_channel(hue - 2.0f / 3, saturation, value)};
}

void color_to_hsv(Color color, float hsv[3]) {
    float r = linear_to_srgb(color.r), g = linear_to_srgb(color.g), b = linear_to_srgb(color.b);
    float most = fmaxf(r, fmaxf(g, b)), spread = most - fminf(r, fminf(g, b));
    float sixths = spread <= 0 ? 0
                   : most == r ? (g - b) / spread
                   : most == g ? 2 + (b - r) / spread
                               : 4 + (r - g) / spread;
    hsv[0] = sixths / 6;
    hsv[1] = most > 0 ? spread / most : 0;
    hsv[2] = most;
}

static float channel_from_byte(unsigned long byte) {
    return srgb_to_linear((float)(byte & 255) / 255);
}

static uint32_t channel_to_byte(float linear) {
    return (uint32_t)lroundf(255 * clamp(linear_to_srgb(linear), 0, 1));
}

uint32_t color_to_rgb(Color color) {
    return channel_to_byte(color.r) << 16 | channel_to_byte(color.g) << 8 |
           channel_to_byte(color.b);
}

bool color_parse(const char *text, Color *color, Error *error) {
    const char *digits = text + (text[0] == '#');
    size_t length = strspn(digits, HEX_DIGITS);
    if (digits[length] || (length != 6 && (length != 3 || digits == text)))
        return fail_input(error, "'%.40s' is not a colour; write it as #rrggbb", text);
    unsigned long rgb = strtoul(digits, NULL, 16);
    if (length == 3)
        rgb = (rgb & 0xf00) * 0x1100 + (rgb & 0xf0) * 0x110 + (rgb & 0xf) * 0x11;
    *color =
        (Color){channel_from_byte(rgb >> 16), channel_from_byte(rgb >> 8), channel_from_byte(rgb)};
    return true;
}

void color_append(Color color, char *text, size_t capacity) {
    text_append(text, capacity, "#%06x", color_to_rgb(color));
}

static bool parse_color_list(const char *text, Palette *palette, Error *error) {
    static const char SEPARATORS[] = ", \t\"'";
    for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
        char word[48];
        int length = (int)strcspn(text, SEPARATORS);
        text_format(word, sizeof word, "%.*s", length, text);
        if (palette->count == PALETTE_MAX_COLORS)
            return fail_input(error, "a palette has at most %d colours", PALETTE_MAX_COLORS);
        if (!color_parse(word, &palette->colors[palette->count++], error))
            return false;
        text += length;
    }
    return palette->count > 0 || fail_input(error, "a palette needs a name or a list of colours");
}

bool palette_parse(const char *text, Palette *palette, Error *error) {
    *palette = (Palette){.named = -1};
    if (strpbrk(text, "#,") || !text[strspn(text, HEX_DIGITS)])
        return parse_color_list(text, palette, error);
    palette->named = text_choose(text, PALETTE_NAMES, "palette", error);
    return palette->named >= 0 && parse_color_list(PALETTE_COLORS[palette->named], palette, error);
}

void palette_append(const Palette *palette, char *text, size_t capacity) {
    if (palette->named >= 0) {
        text_append(text, capacity, "%s", PALETTE_NAMES[palette->named]);
        return;
    }
    for (int i = 0; i < palette->count; i++) {
        text_append(text, capacity, "%s", i ? "," : "");
        color_append(palette->colors[i], text, capacity);
    }
}

Color palette_cycle(const Palette *palette, float position) {
    float scaled = (position - floorf(position)) * (float)palette->count;
    int index = clamp_int((int)scaled, 0, palette->count - 1);
    return color_mix(palette->colors[index], palette->colors[(index + 1) % palette->count],
                     scaled - (float)index);
}
