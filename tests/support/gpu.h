/* A GL context for tests and benchmarks, opened on first use and closed at exit. */
#pragma once

#include "gl/debug.h"
#include "gl/shaders.h"

/* The shipped shaders, with the context current. */
Shaders *gpu_shaders(void);

#define assert_no_gl_error() assert_int_equal(debug_error_count(), 0)
