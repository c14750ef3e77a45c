#pragma once

#include "app/options.h"
#include "engine/stage.h"

typedef struct CommandLine {
    char text[16384];
} CommandLine;

/* A shell command that starts billow with the stage's settings. */
void command_line_for(const Stage *stage, const Options *options, CommandLine *line);
