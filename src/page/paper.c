#include "page/paper.h"

#include "base/error.h"
#include "base/limit.h"
#include "base/names.h"
#include "page/settings.h"

#include <string.h>

static const struct {
    const char *name, *size;
} PAPERS[] = {
    {"a0", "841x1189mm"},  {"a1", "594x841mm"},          {"a2", "420x594mm"},    {"a3", "297x420mm"},
    {"a4", "210x297mm"},   {"a5", "148x210mm"},          {"a6", "105x148mm"},    {"letter", "8.5x11in"},
    {"legal", "8.5x14in"}, {"half-letter", "5.5x8.5in"}, {"tabloid", "11x17in"},
};

static const char *const UNIT_NAMES[] = {"mm", "cm", "in", "pt", NULL};
static const double UNIT_POINTS[] = {POINTS_A_MILLIMETRE, 10 * POINTS_A_MILLIMETRE, POINTS_AN_INCH, 1};

static const char *const LETTER_COUNTRIES[] = {"US", "CA", "MX", "BZ", "CL", "CO", "CR", "GT",
                                               "NI", "PA", "PH", "PR", "SV", "VE", NULL};

enum { LEAST_PAPER_MILLIMETRES = 50 };

/* Reads digits with a decimal point or comma, and moves past them and any spaces. */
static bool take_number(const char **text, double *number)
{
    const char *start = *text + strspn(*text, " ");
    const size_t length = strspn(start, "0123456789.,");
    g_autofree char *digits = g_strdelimit(g_strndup(start, length), ",", '.');
    char *end = NULL;
    *number = g_ascii_strtod(digits, &end);
    *text = start + length + strspn(start + length, " ");
    return length > 0 && !*end;
}

static bool within_limit(const char *text, double points, GError **error)
{
    return points <= LIMIT_PAGE_INCHES * POINTS_AN_INCH
           || fail(error, "%s is past the limit of %d inches a page", text, LIMIT_PAGE_INCHES);
}

bool length_parse(const char *text, double *points, GError **error)
{
    const char *rest = text;
    double number = 0;
    const bool counted = take_number(&rest, &number);
    const int32_t unit = number == 0 && !*rest ? 0 : name_index(rest, UNIT_NAMES);
    if (!counted || unit < 0)
        return fail(error, "'%s' is not a length; write one such as 10mm or 0.5in", text);
    *points = number * UNIT_POINTS[unit];
    return within_limit(text, *points, error);
}

static bool size_parse(const char *text, Vec *size)
{
    if (!take_number(&text, &size->x))
        return false;
    const char *cross = g_str_has_prefix(text, "×") || g_ascii_tolower(*text) == 'x' ? text : NULL;
    if (!cross)
        return false;
    text = g_utf8_next_char(cross);
    const int32_t unit = take_number(&text, &size->y) ? name_index(text, UNIT_NAMES) : -1;
    if (unit >= 0)
        *size = vec_scale(*size, UNIT_POINTS[unit]);
    return unit >= 0;
}

bool paper_parse(const char *text, Vec *paper, bool *wide, GError **error)
{
    const char *measures = text;
    if (!g_ascii_isdigit(*text)) {
        const char *names[G_N_ELEMENTS(PAPERS) + 1] = {NULL};
        for (size_t i = 0; i < G_N_ELEMENTS(PAPERS); i++)
            names[i] = PAPERS[i].name;
        const int32_t named = name_require(text, names, "paper", error);
        if (named < 0)
            return false;
        measures = PAPERS[named].size;
    }
    Vec size = {0};
    if (!size_parse(measures, &size))
        return fail(error, "'%s' is not a paper size; write one such as 148x210mm or 36x48in", text);
    if (MIN(size.x, size.y) < LEAST_PAPER_MILLIMETRES * POINTS_A_MILLIMETRE)
        return fail(error, "%s is too small; the least is %d mm a side", text, LEAST_PAPER_MILLIMETRES);
    if (!within_limit(text, MAX(size.x, size.y), error))
        return false;
    *paper = (Vec){MIN(size.x, size.y), MAX(size.x, size.y)};
    *wide = size.x > size.y;
    return true;
}

/* By name, since a locale is often set without being installed. */
static bool locale_uses_letter(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_PAPER", "LANG"};
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        const char *locale = g_getenv(variables[i]);
        if (!locale || !*locale)
            continue;
        const char *mark = strchr(locale, '_');
        g_autofree char *country = g_strndup(mark ? mark + 1 : "", 2);
        return name_index(country, LETTER_COUNTRIES) >= 0;
    }
    return false;
}

Vec paper_of_locale(void)
{
    Vec paper = {0};
    bool wide = false;
    paper_parse(locale_uses_letter() ? "letter" : "a4", &paper, &wide, NULL);
    return paper;
}

GStrv paper_list(void)
{
    GStrv lines = g_new0(char *, G_N_ELEMENTS(PAPERS) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(PAPERS); i++)
        lines[i] = g_strconcat(PAPERS[i].name, "\t", PAPERS[i].size, NULL);
    return lines;
}
