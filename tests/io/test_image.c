#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <turbojpeg.h>
#include <unistd.h>

#include "base/random.h"
#include "io/image.h"
#include "support/check.h"
#include "support/scratch.h"

enum { WIDTH = 32, HEIGHT = 16 };

static Image read_or_fail(const char *path) {
    Error error;
    Image image;
    assert_ok(image_read(path, &image, &error), &error);
    return image;
}

static void assert_refused(const char *path, const char *cause) {
    Error error;
    Image image;
    assert_false(image_read(path, &image, &error));
    assert_null(image.pixels);
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, path);
    assert_contains(error.message, cause);
}

static int red_at(const Image *image, int x, int y) {
    return image->pixels[4 * (y * image->width + x)];
}

/* Grey quarters, as stored: 0 and 80 above, 160 and 240 below. Returns the file's size. */
static size_t write_photo(int orientation, int subsampling, int flags) {
    uint8_t pixels[HEIGHT][WIDTH][3];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            memset(pixels[y][x], 80 * (x >= WIDTH / 2) + 160 * (y >= HEIGHT / 2), 3);
    tjhandle encoder = tjInitCompress();
    uint8_t *jpeg = NULL;
    unsigned long size = 0;
    require(!tjCompress2(encoder, **pixels, WIDTH, 0, HEIGHT, TJPF_RGB, &jpeg, &size, subsampling,
                         95, flags));
    uint8_t file[4096] = "\xff\xd8\xff\xe1\0\42Exif\0\0MM\0\52\0\0\0\10\0\1\1\22\0\3\0\0\0\1";
    file[31] = (uint8_t)orientation;
    memcpy(file + 38, jpeg + 2, size - 2);
    scratch_write("photo.jpg", file, size + 36);
    tjFree(jpeg);
    tjDestroy(encoder);
    return size + 36;
}

/* One column, 16 bits, interlaced, no gamma chunk. Row y has red 128 + y, green 64 and blue 255.
 * Past HEIGHT rows there is a header but no pixels. */
static void write_deep_png(int height) {
    FILE *stream = fopen("deep.png", "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_IHDR(png, info, 1, height, 16, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_ADAM7, 0, 0);
    png_write_info(png, info);
    if (height <= HEIGHT) {
        for (int pass = png_set_interlace_handling(png); pass > 0; pass--)
            for (int red = 128; red < 128 + height; red++)
                png_write_row(png, (uint8_t[]){(uint8_t)red, (uint8_t)red, 64, 64, 255, 255});
        png_write_end(png, NULL);
    } else {
        png_write_chunk(png, (const uint8_t *)"IDAT", NULL, 0);
    }
    png_destroy_write_struct(&png, &info);
    fclose(stream);
}

TEST(a_png_comes_back_to_the_bit_with_straight_alpha) {
    uint8_t pixels[4 * 37 * 11];
    Random random = random_stream(1, 0);
    for (size_t i = 0; i < sizeof pixels; i++)
        pixels[i] = (uint8_t)random_bits(&random);
    Error error;
    assert_ok(image_write_png("noise.png", &(Image){37, 11, pixels}, &error), &error);
    Image image = read_or_fail("noise.png");
    assert_int_equal(image.width, 37);
    assert_memory_equal(image.pixels, pixels, sizeof pixels);
    image_free(&image);

    require(truncate("noise.png", sizeof pixels / 2) == 0);
    assert_refused("noise.png", "truncated");
}

TEST(sixteen_bits_with_no_gamma_are_srgb) {
    write_deep_png(HEIGHT);
    Image image = read_or_fail("deep.png");
    assert_memory_equal(image.pixels, "\x80\x40\xff\xff", 4);
    for (int y = 0; y < HEIGHT; y++)
        assert_int_equal(red_at(&image, 0, y), 128 + y);
    image_free(&image);
}

TEST(a_photo_is_turned_as_exif_says) {
    /* The stored quarters that are shown at the top left and the top right. */
    const int shown[8][2] = {{0, 80},  {80, 0},  {240, 160}, {160, 240},
                             {0, 160}, {160, 0}, {240, 80},  {80, 240}};
    for (int orientation = 1; orientation <= 8; orientation++) {
        write_photo(orientation, orientation % 2 ? TJSAMP_420 : TJSAMP_GRAY,
                    orientation % 3 ? 0 : TJFLAG_PROGRESSIVE);
        Image image = read_or_fail("photo.jpg");
        assert_int_equal(image.width, orientation <= 4 ? WIDTH : HEIGHT);
        assert_close(red_at(&image, 0, 0), shown[orientation - 1][0], 2);
        assert_close(red_at(&image, image.width - 1, 0), shown[orientation - 1][1], 2);
        assert_int_equal(image.pixels[3], 255);
        image_free(&image);
    }
}

TEST(a_photo_cut_anywhere_is_refused) {
    for (int size = (int)write_photo(1, TJSAMP_420, TJFLAG_PROGRESSIVE) - 3; size > 8; size -= 7) {
        require(truncate("photo.jpg", size) == 0);
        assert_refused("photo.jpg", "truncated");
    }
}

TEST(what_is_no_usable_image_gets_its_cause) {
    write_deep_png(900000);
    assert_refused("deep.png", "1x900000 is too large");
    scratch_write_text("notes.png", "a shopping list");
    assert_refused("notes.png", "not a PNG or JPEG");
    scratch_write_text("empty.png", "");
    assert_refused("empty.png", "is empty");
    assert_refused("missing.png", "No such file");
    assert_refused(".", "folder");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_png_comes_back_to_the_bit_with_straight_alpha),
        scratch_test(sixteen_bits_with_no_gamma_are_srgb),
        scratch_test(a_photo_is_turned_as_exif_says),
        scratch_test(a_photo_cut_anywhere_is_refused),
        scratch_test(what_is_no_usable_image_gets_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
