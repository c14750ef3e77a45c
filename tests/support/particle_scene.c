#include "support/particle_scene.h"

#include <sys/stat.h>

#include "base/text.h"
#include "io/npy.h"
#include "support/check.h"

void start_array(const char *name, ArrayType type, int rows, int columns, const void *data) {
    char path[64];
    text_format(path, sizeof path, "start/%s.npy", name);
    mkdir("start", 0700);
    Array array = {type, columns ? 2 : 1, {rows, columns}, (void *)data};
    Error error;
    assert_ok(npy_write(path, &array, &error), &error);
}

int particle_count(Rig *rig) {
    return (int)rig_measure(rig, "alive");
}

Vec2 particle_row(Rig *rig, const char *array, int index) {
    const Array *rows = rig_array(rig, array);
    int count = (int)rows->shape[0];
    require(index >= -count && index < count);
    return ((const Vec2 *)rows->data)[index < 0 ? count + index : index];
}

const uint8_t *picture_pixel(const Image *picture, int x, int y) {
    require(x >= 0 && x < picture->width && y >= 0 && y < picture->height);
    return picture->pixels + 4 * (y * picture->width + x);
}

double picture_brightness(const Image *picture, int left, int right) {
    double sum = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = left; x < right; x++) {
            const uint8_t *pixel = picture_pixel(picture, x, y);
            sum += max_int(pixel[0], max_int(pixel[1], pixel[2]));
        }
    }
    return sum / picture->height / (right - left);
}
