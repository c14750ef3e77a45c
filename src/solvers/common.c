#include "billow/common.h"

const char *bw_version(void) {
    return BILLOW_VERSION;
}

bool bw_has_vector_path(void) {
#ifdef HAVE_AVX2_KERNELS
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#else
    return false;
#endif
}
