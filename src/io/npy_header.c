/* The header is a signature, a version, a length and a Python dictionary, such as
 * {'descr': '<f4', 'fortran_order': False, 'shape': (3, 2), }. */
#include "io/npy.h"

#include <string.h>

enum { HAS_DESCR = 1, HAS_ORDER = 2, HAS_SHAPE = 4, HAS_ALL = 7, MAX_WORD = 32 };

/* Leaves room to convert any array to 8-byte items without overflow. */
#define MAX_LENGTH (SIZE_MAX / 16)

typedef struct Cursor {
    const uint8_t *at, *end;
} Cursor;

static void skip_spaces(Cursor *cursor) {
    while (cursor->at < cursor->end && (*cursor->at == ' ' || *cursor->at == '\n'))
        cursor->at++;
}

static bool take(Cursor *cursor, const char *text) {
    skip_spaces(cursor);
    size_t length = strlen(text);
    if ((size_t)(cursor->end - cursor->at) < length || memcmp(cursor->at, text, length) != 0)
        return false;
    cursor->at += length;
    return true;
}

static bool take_quoted(Cursor *cursor, char word[MAX_WORD]) {
    if (!take(cursor, "'") && !take(cursor, "\""))
        return false;
    const uint8_t *close = memchr(cursor->at, cursor->at[-1], (size_t)(cursor->end - cursor->at));
    if (!close || close - cursor->at >= MAX_WORD)
        return false;
    memset(word, 0, MAX_WORD);
    memcpy(word, cursor->at, (size_t)(close - cursor->at));
    cursor->at = close + 1;
    return true;
}

/* A number past MAX_LENGTH comes back as some number past MAX_LENGTH. */
static bool take_count(Cursor *cursor, size_t *count) {
    skip_spaces(cursor);
    const uint8_t *start = cursor->at;
    for (*count = 0; cursor->at < cursor->end && *cursor->at >= '0' && *cursor->at <= '9';
         cursor->at++)
        if (*count <= MAX_LENGTH)
            *count = *count * 10 + (size_t)(*cursor->at - '0');
    return cursor->at > start;
}

static bool malformed(Error *error) {
    return fail_input(error, "the .npy header is malformed");
}

static bool parse_type(Cursor *cursor, NpyHeader *header, Error *error) {
    char type[MAX_WORD];
    if (!take_quoted(cursor, type))
        return fail_input(error, "the array does not hold plain numbers");
    static const char *const known[] = {"f2", "f4", "f8", "i1", "i2", "i4",
                                        "i8", "u1", "u2", "u4", "u8", "b1"};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (type[0] && strchr("<>|", type[0]) && strcmp(type + 1, known[i]) == 0) {
            header->big_endian = type[0] == '>';
            header->kind = type[1];
            header->item_size = (size_t)(type[2] - '0');
            return true;
        }
    return fail_input(error, "the type '%s' cannot be read: save floats, integers or booleans",
                      type);
}

static bool parse_shape(Cursor *cursor, NpyHeader *header, Error *error) {
    if (!take(cursor, "("))
        return malformed(error);
    header->rank = 0;
    while (!take(cursor, ")")) {
        if (header->rank == ARRAY_MAX_RANK)
            return fail_input(error, "the array has more than %d axes", ARRAY_MAX_RANK);
        if (!take_count(cursor, &header->shape[header->rank++]))
            return malformed(error);
        if (!take(cursor, ","))
            return take(cursor, ")") || malformed(error);
    }
    return true;
}

static bool parse_entry(Cursor *cursor, NpyHeader *header, int *found, Error *error) {
    char key[MAX_WORD];
    if (!take_quoted(cursor, key) || !take(cursor, ":"))
        return malformed(error);
    if (strcmp(key, "descr") == 0) {
        *found |= HAS_DESCR;
        return parse_type(cursor, header, error);
    }
    if (strcmp(key, "shape") == 0) {
        *found |= HAS_SHAPE;
        return parse_shape(cursor, header, error);
    }
    if (strcmp(key, "fortran_order") != 0)
        return malformed(error);
    *found |= HAS_ORDER;
    header->fortran_order = take(cursor, "True");
    return header->fortran_order || take(cursor, "False") || malformed(error);
}

static bool parse_dictionary(Cursor cursor, NpyHeader *header, Error *error) {
    if (!take(&cursor, "{"))
        return malformed(error);
    int found = 0;
    while (!take(&cursor, "}")) {
        if (!parse_entry(&cursor, header, &found, error))
            return false;
        take(&cursor, ",");
    }
    return found == HAS_ALL || malformed(error);
}

static bool measure_data(NpyHeader *header, Error *error) {
    size_t length = 1;
    bool empty = false;
    for (int axis = 0; axis < header->rank; axis++) {
        size_t side = header->shape[axis];
        if (side > MAX_LENGTH / length)
            return fail_input(error, "the shape is too large");
        empty |= side == 0;
        length *= side ? side : 1;
    }
    header->data_size = empty ? 0 : length * header->item_size;
    return true;
}

bool npy_parse_header(const uint8_t *bytes, size_t size, NpyHeader *header, Error *error) {
    *header = (NpyHeader){0};
    if (size < 12 || memcmp(bytes, NPY_SIGNATURE, sizeof NPY_SIGNATURE - 1) != 0)
        return fail_input(error, "not a NumPy .npy file");
    int version = bytes[6];
    if (version < 1 || version > 3)
        return fail_input(error, ".npy version %d cannot be read", version);
    size_t start = version == 1 ? 10 : 12, length = 0;
    for (size_t at = start; at-- > 8;)
        length = length << 8 | bytes[at];
    if (length > size - start)
        return fail_input(error, "the .npy header is truncated or too long");
    header->data_offset = start + length;
    return parse_dictionary((Cursor){bytes + start, bytes + start + length}, header, error) &&
           measure_data(header, error);
}
