#include "io/image.h"

#include <libexif/exif-data.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <turbojpeg.h>

#include "io/binary_file.h"

enum { MAX_FILE_MEGABYTES = 512, SIGNATURE_SIZE = 8 };

static bool allocate_pixels(Image *image, long long width, long long height, Error *error) {
    if (width < 1 || height < 1)
        return fail_input(error, "truncated or damaged image: it has no pixels");
    if (width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE || width * height > IMAGE_MAX_PIXELS)
        return fail_input(error, "%lldx%lld is too large: the limit is %d a side and %d megapixels",
                          width, height, IMAGE_MAX_SIDE, IMAGE_MAX_PIXELS / 1000000);
    *image = (Image){(int)width, (int)height, allocate((size_t)(width * height), 4, error)};
    return image->pixels;
}

static bool damaged(const char *format, const char *detail, Error *error) {
    return fail_input(error, "truncated or damaged %s (%s)", format, detail);
}

static void stop_decoding(png_structp png, png_const_charp message) {
    damaged("PNG", message, png_get_error_ptr(png));
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

/* Not png_image_finish_read, which in libpng 1.6.39 scrambles interlaced 16-bit files. */
static bool decode_png(png_structp png, png_infop info, Image *image, Error *error) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_read_info(png, info);
    if (!allocate_pixels(image, png_get_image_width(png, info), png_get_image_height(png, info),
                         error))
        return false;
    /* Straight alpha; and a file with no gamma chunk is sRGB at any depth, as in a browser. */
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (int row = 0; row < image->height; row++)
            png_read_row(png, image->pixels + 4 * (size_t)row * image->width, NULL);
    return true;
}

static bool read_png(FILE *stream, Image *image, Error *error) {
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, error, stop_decoding, ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    bool ok = info ? decode_png(png, info, image, error) : fail_running(error, "out of memory");
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}

/* 1 to 8, where 1 is upright. */
static int exif_orientation(const uint8_t *bytes, size_t size) {
    ExifData *exif = exif_data_new_from_data(bytes, (unsigned)size);
    if (!exif)
        return 1;
    const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int orientation = 1;
    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2)
        orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif));
    exif_data_unref(exif);
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

static bool turn_upright(Image *image, int orientation, Error *error) {
    if (orientation == 1)
        return true;
    bool transposed = orientation >= 5;
    bool from_right = orientation % 4 >= 2;
    bool from_bottom = (orientation - 1) % 4 >= 2;
    Image upright;
    if (!allocate_pixels(&upright, transposed ? image->height : image->width,
                         transposed ? image->width : image->height, error))
        return false;
    const uint8_t *stored = image->pixels;
    for (int row = 0; row < image->height; row++)
        for (int column = 0; column < image->width; column++, stored += 4) {
            int x = transposed ? row : column, y = transposed ? column : row;
            x = from_right ? upright.width - 1 - x : x;
            y = from_bottom ? upright.height - 1 - y : y;
            memcpy(upright.pixels + 4 * ((size_t)y * upright.width + x), stored, 4);
        }
    image_free(image);
    *image = upright;
    return true;
}

static bool decode_jpeg(const uint8_t *bytes, size_t size, Image *image, Error *error) {
    tjhandle decoder = tjInitDecompress();
    if (!decoder)
        return fail_running(error, "%s", tjGetErrorStr2(NULL));
    int width = 0, height = 0, subsampling, color_space = TJCS_YCbCr;
    /* A file that ends early is only a warning to libjpeg, which would fill in grey. */
    int flags = TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS;
    bool ok =
        !tjDecompressHeader3(decoder, bytes, size, &width, &height, &subsampling, &color_space) ||
        damaged("JPEG", tjGetErrorStr2(decoder), error);
    if (ok && (color_space == TJCS_CMYK || color_space == TJCS_YCCK))
        ok = fail_input(error, "a CMYK JPEG cannot be read: save it as RGB");
    ok = ok && allocate_pixels(image, width, height, error) &&
         (!tjDecompress2(decoder, bytes, size, image->pixels, width, 0, height, TJPF_RGBA, flags) ||
          damaged("JPEG", tjGetErrorStr2(decoder), error));
    tjDestroy(decoder);
    return ok && turn_upright(image, exif_orientation(bytes, size), error);
}

static bool read_jpeg(FILE *stream, size_t size, Image *image, Error *error) {
    uint8_t *bytes = allocate(size, 1, error);
    bool ok = bytes && binary_file_read(stream, bytes, size, error) &&
              decode_jpeg(bytes, size, image, error);
    free(bytes);
    return ok;
}

static bool read_any(FILE *stream, size_t size, Image *image, Error *error) {
    if (size > (size_t)MAX_FILE_MEGABYTES * 1000000)
        return fail_input(error, "too large: the limit is %d MB", MAX_FILE_MEGABYTES);
    uint8_t signature[SIGNATURE_SIZE];
    if (fread(signature, sizeof signature, 1, stream) == 1 && fseek(stream, 0, SEEK_SET) == 0) {
        if (png_sig_cmp(signature, 0, sizeof signature) == 0)
            return read_png(stream, image, error);
        if (signature[0] == 0xff && signature[1] == 0xd8)
            return read_jpeg(stream, size, image, error);
    }
    return fail_input(error, "%s", size ? "not a PNG or JPEG image" : "the file is empty");
}

bool image_read(const char *path, Image *image, Error *error) {
    *image = (Image){0};
    size_t size;
    FILE *stream = binary_file_open(path, &size, error);
    if (!stream)
        return fail_within(error, "%s", path);
    bool ok = read_any(stream, size, image, error);
    fclose(stream);
    if (!ok)
        image_free(image);
    return ok || fail_within(error, "%s", path);
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}
