#pragma once

#include "app/run.h"

/* Runs to the end with no window, and closes the run. */
bool offline_run(Run *run, Error *error);
