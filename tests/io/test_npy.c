#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "io/npy.h"
#include "support/check.h"
#include "support/scratch.h"

static void write_by_hand(const char *type, const char *order, const char *shape, const void *data,
                          size_t size) {
    char bytes[256] = NPY_SIGNATURE "\1\0\166";
    sprintf(bytes + 10, "%-117s\n", "");
    int length = sprintf(bytes + 10, "{'descr': '%s', 'fortran_order': %s, 'shape': %s, }", type,
                         order, shape);
    bytes[10 + length] = ' ';
    memcpy(bytes + 128, data, size);
    scratch_write("a.npy", bytes, 128 + size);
}

static void assert_reads_as(const double *expected, size_t count) {
    Error error;
    Array array;
    assert_ok(npy_read("a.npy", ARRAY_F64, &array, &error), &error);
    assert_int_equal(array_length(&array), count);
    assert_memory_equal(array.data, expected, count * sizeof *expected);
    free(array.data);
}

static void assert_refused(ArrayType wanted, const char *cause) {
    Error error;
    Array array;
    assert_false(npy_read("a.npy", wanted, &array, &error));
    assert_null(array.data);
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, "a.npy: ");
    assert_contains(error.message, cause);
}

TEST(what_is_written_has_the_layout_that_numpy_writes) {
    float values[] = {1, 2, 3};
    Error error;
    assert_ok(npy_write("b.npy", &(Array){ARRAY_F32, 1, {3}, values}, &error), &error);
    write_by_hand("<f4", "False", "(3,)", values, sizeof values);
    size_t size;
    char *expected = scratch_read("a.npy", NULL), *written = scratch_read("b.npy", &size);
    assert_int_equal(size, 140);
    assert_memory_equal(written, expected, size);
    free(expected);
    free(written);
}

TEST(any_array_comes_back_to_the_bit) {
    Random random = random_stream(1, 0);
    uint8_t bytes[8 * 4 * 4 * 4 * 4];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)random_bits(&random);
    for (int trial = 0; trial < 100; trial++) {
        Array array = {random_below(&random, 4), random_below(&random, 5), .data = bytes}, back;
        for (int axis = 0; axis < array.rank; axis++)
            array.shape[axis] = random_below(&random, 5);
        Error error;
        assert_ok(npy_write("a.npy", &array, &error), &error);
        assert_ok(npy_read("a.npy", array.type, &back, &error), &error);
        assert_int_equal(back.rank, array.rank);
        assert_memory_equal(back.shape, array.shape, sizeof array.shape);
        assert_memory_equal(back.data, bytes, array_bytes(&array));
        free(back.data);
    }
}

TEST(other_types_and_byte_orders_are_converted) {
    write_by_hand("<f2", "False", "(3,)", "\x00\x3c\x00\xc1\x01\x00", 6);
    assert_reads_as((double[]){1, -2.5, 0x1p-24}, 3);
    write_by_hand(">f4", "False", "(1,)", "\x3f\xc0\x00\x00", 4);
    assert_reads_as((double[]){1.5}, 1);
    write_by_hand(">i2", "False", "(2,)", "\xff\xfe\x01\x00", 4);
    assert_reads_as((double[]){-2, 256}, 2);
    write_by_hand("<i8", "False", "()", "\xfd\xff\xff\xff\xff\xff\xff\xff", 8);
    assert_reads_as((double[]){-3}, 1);
    write_by_hand("|b1", "False", "(2,)", "\1\0", 2);
    assert_reads_as((double[]){1, 0}, 2);
}

TEST(fortran_order_is_turned_into_c_order) {
    write_by_hand("|u1", "True", "(2, 3, 2)", "\0\6\2\10\4\12\1\7\3\11\5\13", 12);
    assert_reads_as((double[]){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, 12);
}

TEST(a_value_that_does_not_fit_is_refused) {
    write_by_hand("<f8", "False", "(1,)", &(double){1e300}, 8);
    assert_refused(ARRAY_F32, "too large");
    write_by_hand("<f8", "False", "(1,)", &(double){0.5}, 8);
    assert_refused(ARRAY_U32, "0.5 is not a whole number");
    write_by_hand("<i2", "False", "(1,)", "\0\1", 2);
    assert_refused(ARRAY_U8, "256");
}

TEST(a_lying_header_is_refused_before_allocating) {
    const char *cases[][3] = {
        {"<f4", "(100000000000, 2)", "truncated"},
        {"<f4", "(4294967296, 4294967296)", "too large"},
        {"<f4", "(0, 99999999999999999999999)", "too large"},
        {"<f4", "(-1,)", "malformed"},
        {"<f4", "(1, 1, 1, 1, 1)", "axes"},
        {"<c8", "(1,)", "'<c8'"},
        {"|O", "(1,)", "'|O'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_by_hand(cases[i][0], "False", cases[i][1], "12345678", 8);
        assert_refused(ARRAY_F32, cases[i][2]);
        assert_false(npy_read_shape("a.npy", &(Array){0}, &(Error){0}));
    }
    scratch_write_text("a.npy", "1.0, 2.0, 3.0, 4.0\n");
    assert_refused(ARRAY_F32, "not a NumPy");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(what_is_written_has_the_layout_that_numpy_writes),
        scratch_test(any_array_comes_back_to_the_bit),
        scratch_test(other_types_and_byte_orders_are_converted),
        scratch_test(fortran_order_is_turned_into_c_order),
        scratch_test(a_value_that_does_not_fit_is_refused),
        scratch_test(a_lying_header_is_refused_before_allocating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
