/* Output names in which %d or %04d stands for the frame's number, and %% for a percent sign. */
#pragma once

#include <limits.h>

#include "base/error.h"

/* Writes the name of a frame, and tells whether the pattern has a number in it. */
bool frame_name(const char *pattern, long frame, char name[PATH_MAX], bool *numbered, Error *error);
