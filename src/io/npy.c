#include "io/npy.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "io/binary_file.h"
#include "io/safe_file.h"

#define HOST_IS_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

enum { MAX_HEADER_SIZE = 16384, CHUNK_SIZE = 16384, PREAMBLE_SIZE = 10, HEADER_ALIGNMENT = 64 };

static char kind_of(ArrayType type) {
    return type == ARRAY_F32 || type == ARRAY_F64 ? 'f' : 'u';
}

static bool read_header(FILE *stream, size_t file_size, NpyHeader *header, Error *error) {
    uint8_t bytes[MAX_HEADER_SIZE];
    size_t size = file_size < sizeof bytes ? file_size : sizeof bytes;
    if (!binary_file_read(stream, bytes, size, error) ||
        !npy_parse_header(bytes, size, header, error))
        return false;
    size_t held = file_size - header->data_offset;
    if (held < header->data_size)
        return fail_input(error, "truncated: its shape needs %zu bytes of data, and it has %zu",
                          header->data_size, held);
    return fseek(stream, (long)header->data_offset, SEEK_SET) == 0 ||
           fail_input(error, "cannot find the data");
}

/* Leaves the stream at the first value, and the array with its shape and no data. */
static FILE *open_array(const char *path, NpyHeader *header, Array *array, Error *error) {
    *array = (Array){0};
    size_t size;
    FILE *stream = binary_file_open(path, &size, error);
    if (!stream)
        return NULL;
    if (!read_header(stream, size, header, error)) {
        fclose(stream);
        return NULL;
    }
    array->rank = header->rank;
    memcpy(array->shape, header->shape, sizeof array->shape);
    return stream;
}

static double decode_half(uint64_t bits) {
    int exponent = (int)(bits >> 10 & 0x1f);
    double fraction = (double)(bits & 0x3ff);
    double size = exponent == 0x1f ? (fraction > 0 ? NAN : INFINITY)
                  : exponent       ? ldexp(1024 + fraction, exponent - 25)
                                   : ldexp(fraction, -24);
    return bits >> 15 ? -size : size;
}

static double decode_item(const uint8_t *item, const NpyHeader *header) {
    size_t size = header->item_size;
    bool negative = header->kind == 'i' && item[header->big_endian ? 0 : size - 1] >> 7;
    uint64_t bits = negative ? UINT64_MAX : 0;
    for (size_t i = 0; i < size; i++)
        bits = bits << 8 | item[header->big_endian ? i : size - 1 - i];
    if (header->kind != 'f')
        return negative ? (double)(int64_t)bits : (double)bits;
    if (size == 2)
        return decode_half(bits);
    union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)bits};
    union {
        uint64_t bits;
        double value;
    } wide = {bits};
    return size == 4 ? narrow.value : wide.value;
}

static bool store(const Array *array, size_t index, double value, Error *error) {
    if (array->type == ARRAY_F64) {
        ((double *)array->data)[index] = value;
    } else if (array->type == ARRAY_F32) {
        if (isfinite(value) && fabs(value) > FLT_MAX)
            return fail_input(error, "%g is too large for a 32-bit float", value);
        ((float *)array->data)[index] = (float)value;
    } else {
        double limit = array->type == ARRAY_U8 ? UINT8_MAX : UINT32_MAX;
        if (!(value >= 0 && value <= limit && value == floor(value)))
            return fail_input(error, "%g is not a whole number from 0 to %.0f", value, limit);
        if (array->type == ARRAY_U8)
            ((uint8_t *)array->data)[index] = (uint8_t)value;
        else
            ((uint32_t *)array->data)[index] = (uint32_t)value;
    }
    return true;
}

/* In Fortran order the first axis changes fastest; in C order, the last. */
static size_t c_index_of(size_t fortran_index, const Array *array) {
    size_t index = 0;
    for (int axis = 0; axis < array->rank; axis++) {
        index = index * array->shape[axis] + fortran_index % array->shape[axis];
        fortran_index /= array->shape[axis];
    }
    return index;
}

static bool read_values(FILE *stream, const NpyHeader *header, const Array *array, Error *error) {
    if (header->kind == kind_of(array->type) && header->item_size == array_item_size(array->type) &&
        header->big_endian == HOST_IS_BIG_ENDIAN && !header->fortran_order)
        return binary_file_read(stream, array->data, header->data_size, error);
    uint8_t chunk[CHUNK_SIZE];
    size_t index = 0;
    for (size_t left = header->data_size; left > 0;) {
        size_t size = left < sizeof chunk ? left : sizeof chunk;
        if (!binary_file_read(stream, chunk, size, error))
            return false;
        for (size_t at = 0; at < size; at += header->item_size, index++)
            if (!store(array, header->fortran_order ? c_index_of(index, array) : index,
                       decode_item(chunk + at, header), error))
                return false;
        left -= size;
    }
    return true;
}

bool npy_read_shape(const char *path, Array *shape_only, Error *error) {
    NpyHeader header;
    FILE *stream = open_array(path, &header, shape_only, error);
    if (!stream)
        return fail_within(error, "%s", path);
    fclose(stream);
    return true;
}

bool npy_read(const char *path, ArrayType wanted, Array *array, Error *error) {
    NpyHeader header;
    FILE *stream = open_array(path, &header, array, error);
    if (!stream)
        return fail_within(error, "%s", path);
    array->type = wanted;
    array->data = allocate(array_length(array), array_item_size(wanted), error);
    bool ok = array->data && read_values(stream, &header, array, error);
    fclose(stream);
    if (!ok) {
        free(array->data);
        array->data = NULL;
    }
    return ok || fail_within(error, "%s", path);
}

static void write_header(FILE *stream, const Array *array) {
    char text[256];
    size_t item_size = array_item_size(array->type);
    int order = item_size == 1 ? '|' : HOST_IS_BIG_ENDIAN ? '>' : '<';
    int length = sprintf(text, "{'descr': '%c%c%zu', 'fortran_order': False, 'shape': (", order,
                         kind_of(array->type), item_size);
    for (int axis = 0; axis < array->rank; axis++)
        length += sprintf(text + length, "%s%zu", axis ? ", " : "", array->shape[axis]);
    length += sprintf(text + length, "%s), }", array->rank == 1 ? "," : "");
    int padded =
        ((PREAMBLE_SIZE + length) / HEADER_ALIGNMENT + 1) * HEADER_ALIGNMENT - PREAMBLE_SIZE;
    fprintf(stream, NPY_SIGNATURE "%c%c%c%c%-*s\n", 1, 0, padded & 0xff, padded >> 8, padded - 1,
            text);
}

bool npy_write(const char *path, const Array *array, Error *error) {
    SafeFile file;
    if (!safe_file_open(&file, path, error))
        return false;
    write_header(file.stream, array);
    if (array_bytes(array) > 0)
        fwrite(array->data, 1, array_bytes(array), file.stream);
    return safe_file_commit(&file, error);
}
