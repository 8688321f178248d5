#include "stock/furnish/rule.h"

#include "base/error.h"
#include "base/names.h"

#include <string.h>

#define PLACES(PLACE)                                                                                        \
    PLACE("at the head", place_at_head)                                                                      \
    PLACE("in the middle", place_in_middle)                                                                  \
    PLACE("down the middle", place_down_middle)                                                              \
    PLACE("in rows", place_in_rows)                                                                          \
    PLACE("in ranks", place_in_ranks)                                                                        \
    PLACE("in colonnades", place_in_colonnades)                                                              \
    PLACE("in a ring", place_in_ring)                                                                        \
    PLACE("along the sides", place_along_sides)                                                              \
    PLACE("in niches", place_in_niches)                                                                      \
    PLACE("in the corners", place_in_corners)                                                                \
    PLACE("beside it", place_beside)                                                                         \
    PLACE("before it", place_before)                                                                         \
    PLACE("around it", place_around)                                                                         \
    PLACE("beneath it", place_beneath)                                                                       \
    PLACE("in a corner", place_in_a_corner)                                                                  \
    PLACE("by a wall", place_by_wall)                                                                        \
    PLACE("anywhere", place_anywhere)                                                                        \
    PLACE("in the way", place_in_the_way)
#define PLACE_NAME(name, function) name,
#define PLACE_FUNCTION(name, function) function,

static const char *const PLACE_NAMES[] = {PLACES(PLACE_NAME) NULL};
static Place *const PLACE_FUNCTIONS[] = {PLACES(PLACE_FUNCTION)};

static bool read_tag(const char *tag, Rule *rule, GError **error)
{
    static const char *const names[] = {"chance", "most", "squares", "width", "depth", "else", NULL};
    const struct {
        int32_t *value;
        int32_t least, most;
    } numbers[] = {{&rule->chance, 0, 100},
                   {&rule->most, 1, 20},
                   {&rule->squares, 1, 10000},
                   {&rule->size.width, 20, 1000},
                   {&rule->size.height, 20, 1000}};

    const size_t length = strcspn(tag, "=");
    g_autofree char *name = g_strndup(tag, length);
    const int32_t index = name_require(name, names, "tag", error);
    if (index < 0)
        return false;
    if (index == G_N_ELEMENTS(numbers)) {
        rule->otherwise = true;
        return !tag[length] || fail(error, "@else takes no value");
    }
    gint64 value = 0;
    if (!tag[length]
        || !g_ascii_string_to_signed(tag + length + 1, 10, numbers[index].least, numbers[index].most, &value,
                                     NULL))
        return fail(error, "@%s needs a whole number from %d to %d", name, numbers[index].least,
                    numbers[index].most);
    *numbers[index].value = (int32_t)value;
    return true;
}

/* Leaves one space between words. */
static char *close_up(char *text)
{
    char *end = text;
    for (const char *from = g_strstrip(text); *from; from++) {
        const char letter = (char)(*from == '\t' ? ' ' : *from);
        if (letter != ' ' || end[-1] != ' ')
            *end++ = letter;
    }
    *end = '\0';
    return text;
}

static bool read_words(char *text, Rule *rule, GError **error)
{
    char *space = strchr(close_up(text), ' ');
    if (!space)
        return fail(error, "a rule is a prop and a place, such as 'altar at the head'");
    *space = '\0';
    const int32_t kind = name_require(text, PROP_NAMES, "prop", error);
    const int32_t place = kind < 0 ? -1 : name_require(space + 1, PLACE_NAMES, "place", error);
    if (place < 0)
        return false;
    *rule = (Rule){.kind = (PropKind)kind,
                   .place = PLACE_FUNCTIONS[place],
                   .size = prop_usual_size((PropKind)kind),
                   .chance = 100};
    return true;
}

bool rule_read(const Expansion *expansion, const Table *table, const TableRow *row, Rule *rule,
               GError **error)
{
    g_autofree char *text = expand_row(expansion, table, row, error);
    if (!text)
        return false;
    bool good = read_words(text, rule, error);
    for (char **tag = row->tags; good && *tag; tag++)
        good = read_tag(*tag, rule, error);
    if (!good)
        g_prefix_error(error, "%s:%d: ", table->path, row->line);
    return good;
}
