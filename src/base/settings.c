#include "base/settings.h"

#include <assert.h>
#include <string.h>

static bool reset_to_initial(Setting *setting, Error *error) {
    const char *initial = setting->param.initial ? setting->param.initial : "";
    if (!param_parse(&setting->param, initial, NULL, &setting->baseline, error))
        return false;
    setting_store(setting, &setting->baseline);
    return true;
}

void settings_mount(Settings *settings, const Param *params, void *block) {
    for (const Param *param = params; param->name; param++) {
        assert(settings->count < SETTINGS_MAX && !settings_find(settings, param->name, NULL));
        Setting *setting = &settings->items[settings->count++];
        *setting = (Setting){.param = *param, .value = (char *)block + param->offset};
        Error error;
        if (!reset_to_initial(setting, &error))
            error_abort(&error);
    }
}

bool settings_add_uniform(Settings *settings, const UniformParam *uniform, Error *error) {
    const Setting *earlier = settings_find(settings, uniform->name, NULL);
    if (earlier && earlier->is_uniform && earlier->param.type == uniform->type)
        return true;
    if (earlier)
        return fail_input(error, "the scene already has a parameter named %s", uniform->name);
    if (settings->count == SETTINGS_MAX)
        return fail_input(error, "a scene has at most %d parameters", SETTINGS_MAX);
    Setting *setting = &settings->items[settings->count];
    *setting = (Setting){.is_uniform = true, .uniform = *uniform, .value = &setting->own_value};
    setting->param = (Param){.name = setting->uniform.name,
                             .type = uniform->type,
                             .initial = setting->uniform.initial,
                             .min = uniform->min,
                             .max = uniform->max,
                             .help = setting->uniform.help};
    if (!reset_to_initial(setting, error))
        return false;
    settings->count++;
    return true;
}

Setting *settings_find(const Settings *settings, const char *name, Error *error) {
    for (int i = 0; i < settings->count; i++)
        if (text_same(settings->items[i].param.name, name))
            return (Setting *)&settings->items[i];
    if (error) {
        Nearest nearest = {.typed = name};
        for (int i = 0; i < settings->count; i++)
            nearest_offer(&nearest, settings->items[i].param.name);
        nearest_report(&nearest, "parameter", error);
    }
    return NULL;
}

void setting_store(Setting *setting, const ParamValue *value) {
    memcpy(setting->value, value, param_size(&setting->param));
}

ParamValue setting_value(const Setting *setting) {
    ParamValue value;
    memset(&value, 0, sizeof value);
    memcpy(&value, setting->value, param_size(&setting->param));
    return value;
}

bool setting_equals(const Setting *setting, const ParamValue *value) {
    return memcmp(setting->value, (const char *)value, param_size(&setting->param)) == 0;
}

void settings_inherit(Settings *settings, const Settings *from) {
    for (int i = 0; i < settings->count; i++) {
        Setting *setting = &settings->items[i];
        const Setting *old = settings_find(from, setting->param.name, NULL);
        ParamValue value;
        Error out_of_range;
        /* An untouched uniform follows the default in its shader, which may have been edited. */
        if (!old || old->param.type != setting->param.type || (old->is_uniform && !old->chosen) ||
            !param_parse(&setting->param, param_format(&old->param, old->value).text, NULL, &value,
                         &out_of_range))
            continue;
        setting_store(setting, &value);
        setting->baseline = old->baseline;
        setting->chosen = old->chosen;
    }
}
