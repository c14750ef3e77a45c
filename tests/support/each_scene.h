/* For tests that hold for all scenes alike. */
#pragma once

#include "scenes/scene.h"

typedef struct SceneTest {
    const char *name;
    void (*run)(const SceneType *scene);
} SceneTest;

#define scene_test(function)                                                                       \
    { #function, function }

/* Runs each test on each scene, in a scratch folder. Returns the exit status. */
int run_scene_tests(const SceneTest *tests, int count);

/* Whether the parameter sets how much work or memory a tick takes. */
bool is_size_param(const Param *param);

/* Flags that make the scene small and quick. They stay valid until the next call. */
const char *small_scene_flags(const SceneType *scene);
