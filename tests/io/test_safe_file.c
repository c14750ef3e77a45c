#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/safe_file.h"
#include "support/check.h"
#include "support/scratch.h"

static SafeFile start_writing(const char *path, const char *text) {
    Error error;
    SafeFile file;
    assert_ok(safe_file_open(&file, path, &error), &error);
    fputs(text, file.stream);
    return file;
}

static void write_safely(const char *path, const char *text) {
    Error error;
    SafeFile file = start_writing(path, text);
    assert_ok(safe_file_commit(&file, &error), &error);
}

TEST(the_old_file_stays_until_the_commit) {
    scratch_write_text("a.txt", "old");
    SafeFile file = start_writing("a.txt", "lost");
    fflush(file.stream);
    assert_file_holds("a.txt", "old");
    safe_file_abandon(&file);
    assert_file_holds("a.txt", "old");
    write_safely("a.txt", "new");
    assert_file_holds("a.txt", "new");
    assert_int_equal(scratch_count(), 1);
}

TEST(links_and_permissions_are_kept) {
    scratch_write_text("real.txt", "old");
    require(chmod("real.txt", 0640) == 0 && symlink("real.txt", "link.txt") == 0);
    write_safely("link.txt", "new");
    assert_file_holds("real.txt", "new");
    struct stat status;
    require(stat("real.txt", &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

TEST(a_fifo_is_written_in_place) {
    require(mkfifo("pipe", 0600) == 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    write_safely("pipe", "through");
    char text[16] = "";
    assert_int_equal(read(reader, text, sizeof text), 7);
    assert_string_equal(text, "through");
    close(reader);
}

TEST(a_hopeless_path_is_known_beforehand) {
    Error error;
    assert_false(safe_file_check("nowhere/a.txt", &error));
    assert_contains(error.message, "the folder nowhere/ does not exist");
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_false(safe_file_check(".", &error));
    assert_contains(error.message, "is a folder");
    assert_false(safe_file_check("", &error));
    assert_true(safe_file_check("fine.txt", &error));
    assert_int_equal(scratch_count(), 0);

    require(mkdir("locked", 0500) == 0);
    assert_int_equal(safe_file_check("locked/a.txt", &error), geteuid() == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_old_file_stays_until_the_commit),
        scratch_test(links_and_permissions_are_kept),
        scratch_test(a_fifo_is_written_in_place),
        scratch_test(a_hopeless_path_is_known_beforehand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
