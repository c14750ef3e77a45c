#include "gl/glsl_param.h"

#include <ctype.h>
#include <string.h>

#include "base/maths.h"

static const char MARK[] = "@param";

static const char *after_mark(const char *line) {
    const char *comment = strstr(line, "//");
    if (!comment || comment == line + strspn(line, " \t"))
        return NULL;
    comment += strspn(comment, "/ \t");
    return strncmp(comment, MARK, strlen(MARK)) == 0 ? comment + strlen(MARK) : NULL;
}

bool glsl_has_param(const char *line) {
    return after_mark(line);
}

static bool is_identifier(const char *name) {
    for (const char *at = name; *at; at++)
        if (!isalnum((unsigned char)*at) && *at != '_')
            return false;
    return !isdigit((unsigned char)name[0]);
}

static bool parse_declaration(char *code, UniformParam *uniform, Error *error) {
    static const ParamType TYPES[] = {PARAM_FLOAT, PARAM_INT, PARAM_BOOL, PARAM_COLOR};
    code[strcspn(code, "=;/")] = '\0';
    const char *keyword = text_next_word(&code);
    const char *type = text_next_word(&code);
    const char *name = text_next_word(&code);
    if (!name || strcmp(keyword, "uniform") != 0 || text_next_word(&code) || !is_identifier(name))
        return fail_input(error, "@param belongs after one uniform, as in 'uniform float x;'");
    int index = text_choose(type, CHOICES("float", "int", "bool", "vec3"), "type", error);
    if (index < 0)
        return fail_input(error, "@param works on float, int, bool and vec3, not %.20s", type);
    uniform->type = TYPES[index];
    return text_format(uniform->name, sizeof uniform->name, "%s", name) ||
           fail_input(error, "a @param name has at most %zu letters", sizeof uniform->name - 1);
}

static bool parse_range(char *range, UniformParam *uniform, Error *error) {
    const double widest = 1e9;
    char *dots = range ? strstr(range, "..") : NULL;
    if (!dots)
        return fail_input(error, "@param needs a default and a range, as in '@param 0.2 0..1'");
    *dots = '\0';
    if (!text_to_number(range, &uniform->min, error) ||
        !text_to_number(dots + 2, &uniform->max, error))
        return false;
    if (uniform->min >= uniform->max || uniform->min < -widest || uniform->max > widest)
        return fail_input(error, "a @param range runs upward, within -1e9..1e9");
    return true;
}

bool glsl_parse_param(char *line, UniformParam *uniform, Error *error) {
    char *rest = line + (after_mark(line) - line);
    *uniform = (UniformParam){0};
    if (!parse_declaration(line, uniform, error))
        return false;
    const char *initial = text_next_word(&rest);
    if (!initial || !text_format(uniform->initial, sizeof uniform->initial, "%s", initial))
        return fail_input(error, "@param needs a default value");
    bool numeric = uniform->type == PARAM_FLOAT || uniform->type == PARAM_INT;
    if (numeric && !parse_range(text_next_word(&rest), uniform, error))
        return false;
    text_format(uniform->help, sizeof uniform->help, "%s", text_trim(rest));
    Param param = {
        .name = uniform->name, .type = uniform->type, .min = uniform->min, .max = uniform->max};
    ParamValue value;
    return param_parse(&param, uniform->initial, NULL, &value, error);
}
