// The colour of the cloth: the palette's pattern, and the user's image over it.

uniform float repeats;     // @param 1 1..16 How many times the stripes or the plaid repeat
uniform float image_scale; // @param 1 0.1..4 Size of the image; at 1 it just fits the cloth
uniform float backing;     // @param 1 0..1 Opacity of the cloth where the image is transparent

uniform vec2 sheet; // Its size laid flat.
uniform int pattern;
uniform sampler2D print;
uniform vec2 print_size; // 0 if there is none.

const int BLEND = 0;
const int STRIPES = 1;

// Flat bands of the palette's colours, one to a unit, blurred over `blur`.
vec3 bands(float position, float blur) {
    float count = float(frame.palette_count);
    float crossed = clamp((fract(position + 0.5) - 0.5) / max(blur, 1e-4) + 0.5, 0.0, 1.0);
    return palette_cycle((floor(position + 0.5) - 1.0 + crossed) / count);
}

// A tartan's sett: the palette out and back, in bands that narrow toward its last colour.
vec3 sett(float position, float blur) {
    float count = float(frame.palette_count);
    float out_and_back = abs(2.0 * fract(position) - 1.0);
    float band = count * out_and_back * mix(out_and_back, 1.0, 0.25);
    float band_blur = 2.0 * blur * count * (1.5 * out_and_back + 0.25);
    return bands(clamp(band, 0.5, count - 0.5), min(band_blur, 1.0));
}

// `place` runs from 0 to 1 over the sheet, and a pixel covers `blur` of that.
vec3 woven_color(vec2 place, vec2 blur) {
    if (pattern == BLEND) {
        float along = 0.72 * place.x + 0.42 * (1.0 - place.y) - 0.07;
        return palette_ramp(along + 0.05 * sin(5.0 * place.y + 7.0 * place.x));
    }
    if (pattern == STRIPES) {
        float count = float(frame.palette_count) * repeats;
        return bands(clamp(place.y * count, 0.5, count - 0.5), min(blur.y * count, 1.0));
    }
    vec2 scale = repeats * sheet / sheet.y;
    vec2 at = place * scale;
    // Where two yarns cross, the eye sees them nearer the darker one than their mean is.
    vec3 crossed = 0.5 * (sqrt(sett(at.x, blur.x * scale.x)) + sqrt(sett(at.y, blur.y * scale.y)));
    return crossed * crossed;
}

// Straight colour and opacity.
vec4 dye(vec2 place, vec2 blur) {
    vec3 ground = woven_color(place, blur);
    if (print_size.x == 0.0)
        return vec4(ground, 1.0);
    vec2 fit = sheet / print_size;
    vec2 scale = fit / (min(fit.x, fit.y) * image_scale);
    vec2 uv = 0.5 + (place - 0.5) * scale;
    vec2 inside = clamp((0.5 - abs(uv - 0.5)) / max(blur * scale, 1e-6) + 1.0, 0.0, 1.0);
    vec4 ink = texture(print, uv) * inside.x * inside.y;
    vec4 both = ink + vec4(ground, 1.0) * backing * (1.0 - ink.a);
    return vec4(both.rgb / max(both.a, 1e-4), both.a);
}
