/* libFuzzer's entry point. FUZZ_TARGET in the environment names the parser. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *name = getenv("FUZZ_TARGET");
    for (const FuzzTarget *target = FUZZ_TARGETS; name && target->name; target++) {
        if (strcmp(target->name, name) == 0) {
            target->run(bytes, size);
            return 0;
        }
    }
    abort();
}
