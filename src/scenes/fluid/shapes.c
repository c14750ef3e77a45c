#include "scenes/fluid/shapes.h"

#include <stdlib.h>

#include "base/vec2.h"
#include "io/image.h"

enum { SILHOUETTE_SIDE = 512, AEROFOIL_SEGMENTS = 32 };

static const float FAR = 1e6f;

float segment_distance(Vec2 point, Vec2 from, Vec2 to) {
    Vec2 along = vec2_subtract(to, from), offset = vec2_subtract(point, from);
    float share = clamp(vec2_dot(offset, along) / fmaxf(vec2_dot(along, along), 1e-20f), 0, 1);
    return vec2_length(vec2_subtract(offset, vec2_scale(along, share)));
}

float sample_array(const float *values, int width, int height, Vec2 place) {
    float x = clamp(place.x, 0, (float)(width - 1)), y = clamp(place.y, 0, (float)(height - 1));
    int column = min_int((int)x, width - 2), row = min_int((int)y, height - 2);
    const float *top = values + row * width + column, *bottom = top + width;
    x -= (float)column;
    return mix(mix(top[0], top[1], x), mix(bottom[0], bottom[1], x), y - (float)row);
}

/* A pixel is solid if any of the image's under it is, so thin lines survive. Leaves a clear
 * border. Returns whether any is solid. */
static bool mark_solid(Silhouette *silhouette, const Image *image, int shrink) {
    size_t count = (size_t)image->width * (size_t)image->height;
    bool has_alpha = false, any = false;
    for (size_t i = 0; i < count; i++)
        has_alpha |= image->pixels[4 * i + 3] < 128;
    for (int i = 0; i < silhouette->width * silhouette->height; i++)
        silhouette->distance[i] = FAR;
    const uint8_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++, pixel += 4) {
            Color bytes = {pixel[0], pixel[1], pixel[2]};
            if (has_alpha ? pixel[3] < 128 : color_luminance(bytes) >= 128)
                continue;
            silhouette->distance[(y / shrink + 1) * silhouette->width + x / shrink + 1] = -FAR;
            any = true;
        }
    }
    return any;
}

/* One of the two sweeps of a chamfer distance transform, which keeps each pixel's sign. */
static void sweep_distances(Silhouette *silhouette, int way) {
    static const int EARLIER[][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    int width = silhouette->width, count = width * silhouette->height;
    for (int step = 0; step < count; step++) {
        int i = way > 0 ? step : count - 1 - step;
        float *own = &silhouette->distance[i];
        for (int k = 0; k < COUNT_OF(EARLIER); k++) {
            int x = i % width + way * EARLIER[k][0], y = i / width + way * EARLIER[k][1];
            if (x < 0 || x >= width || y < 0 || y >= silhouette->height)
                continue;
            float other = silhouette->distance[y * width + x], gap = k % 2 ? sqrtf(2) : 1;
            float through = other * *own < 0 ? gap / 2 : fabsf(other) + gap;
            *own = copysignf(fminf(fabsf(*own), through), *own);
        }
    }
}

bool silhouette_load(Silhouette *silhouette, const char *path, Error *error) {
    *silhouette = (Silhouette){0};
    Image image;
    if (!path[0])
        return true;
    if (!image_read(path, &image, error))
        return false;
    int shrink = (max_int(image.width, image.height) - 1) / SILHOUETTE_SIDE + 1;
    Silhouette found = {(image.width - 1) / shrink + 3, (image.height - 1) / shrink + 3, NULL};
    found.distance = allocate((size_t)found.width * (size_t)found.height, sizeof(float), error);
    bool ok = found.distance;
    if (ok && mark_solid(&found, &image, shrink)) {
        sweep_distances(&found, 1);
        sweep_distances(&found, -1);
        *silhouette = found;
    } else {
        free(found.distance);
    }
    image_free(&image);
    return ok;
}

/* The shapes below are one unit long, about the origin. */
static float silhouette_distance(const Silhouette *silhouette, Vec2 point) {
    float pixels = (float)(max_int(silhouette->width, silhouette->height) - 2);
    Vec2 middle = {(float)(silhouette->width - 1) / 2, (float)(silhouette->height - 1) / 2};
    Vec2 offset = vec2_scale(point, pixels);
    Vec2 beyond = {fmaxf(fabsf(offset.x) - middle.x, 0), fmaxf(fabsf(offset.y) - middle.y, 0)};
    return (sample_array(silhouette->distance, silhouette->width, silhouette->height,
                         vec2_add(middle, offset)) +
            vec2_length(beyond)) /
           pixels;
}

/* Half the thickness of a symmetric four-digit NACA section, with a closed tail. */
static float naca_height(float root_of_x, float thickness) {
    float x = root_of_x * root_of_x;
    return 5 * thickness *
           (0.2969f * root_of_x + x * (-0.1260f + x * (-0.3516f + x * (0.2843f - 0.1036f * x))));
}

static float aerofoil_distance(Vec2 point, float thickness) {
    point = (Vec2){point.x + 0.5f, fabsf(point.y)};
    float nearest = FAR;
    Vec2 last = {0, 0};
    for (int i = 1; i <= AEROFOIL_SEGMENTS; i++) {
        float root = (float)i / AEROFOIL_SEGMENTS;
        Vec2 next = {root * root, naca_height(root, thickness)};
        nearest = fminf(nearest, segment_distance(point, last, next));
        last = next;
    }
    bool inside = point.x > 0 && point.x < 1 && point.y < naca_height(sqrtf(point.x), thickness);
    return inside ? -nearest : nearest;
}

float obstacle_distance(const Obstacle *obstacle, const Silhouette *silhouette, Vec2 point,
                        float cell) {
    if (obstacle->kind == OBSTACLE_NONE ||
        (obstacle->kind == OBSTACLE_IMAGE && !silhouette->distance))
        return FAR;
    float size = obstacle->size, least = LEAST_HALF_THICKNESS * cell;
    Vec2 offset = vec2_subtract(point, obstacle->centre);
    if (obstacle->kind == OBSTACLE_CIRCLE || vec2_length(offset) > size + 5 * cell)
        return vec2_length(offset) - size / 2;
    Vec2 chord = vec2_scale(vec2_heading(obstacle->angle * DEGREES), 1 / size);
    Vec2 local = {vec2_dot(offset, chord), vec2_dot(offset, vec2_turn(chord))};
    if (obstacle->kind == OBSTACLE_IMAGE)
        return size * silhouette_distance(silhouette, local) - least;
    float half_length = fmaxf(0.5f - least / size, 0);
    float plate =
        size * segment_distance(local, (Vec2){-half_length, 0}, (Vec2){half_length, 0}) - least;
    if (obstacle->kind == OBSTACLE_PLATE || plate > size * obstacle->thickness + 4 * cell)
        return plate;
    return fminf(plate, size * aerofoil_distance(local, obstacle->thickness));
}
