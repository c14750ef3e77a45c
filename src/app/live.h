#pragma once

#include "app/run.h"

/* Runs in a window until it is closed or the run is over, and closes the run. */
bool live_run(Run *run, Error *error);
