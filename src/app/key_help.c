#include "app/key_help.h"

const KeyHelp KEY_HELP[] = {
    {"Up, Down", "choose a parameter"},
    {"Left, Right", "change it; Shift is coarse, Alt is fine"},
    {"Backspace", "put it back to its default"},
    {"Tab", "show or hide the panel"},
    {"1 to 8", "change scene"},
    {"Page Up, Page Down", "change preset"},
    {"Space", "pause"},
    {".", "run one tick"},
    {"r", "restart"},
    {"s", "save a screenshot"},
    {"v", "start or stop a video"},
    {"p", "save a preset"},
    {"f", "full screen"},
    {"h", "help"},
    {"Esc", "quit"},
    {0},
};
