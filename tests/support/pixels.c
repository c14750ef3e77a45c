#include "support/pixels.h"

#include "base/maths.h"
#include "support/check.h"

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
