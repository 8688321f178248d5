/* The sentence that lists what is drawn in a room. */
#include "model/prose.h"
#include "stock/rooms/rooms.h"

#include <string.h>

enum { MOST_WORDS_BEFORE_A_LOOK = 42, LESSER_FIRST_PERCENT = 20 };

typedef struct {
    PropKind kind;
    int32_t count;
    int32_t prominence;
} Sort;

static int compare_sorts(const void *a, const void *b)
{
    const int32_t one = ((const Sort *)a)->prominence;
    const int32_t other = ((const Sort *)b)->prominence;
    return (one > other) - (one < other);
}

/* What is drawn and not yet described, most prominent first. */
static GArray *sorts_to_list(Site *site)
{
    GArray *sorts = g_array_new(FALSE, FALSE, sizeof(Sort));
    int32_t counts[PROP_KINDS] = {0};
    EACH_VALUE (const Prop, prop, site->area->props)
        counts[prop->kind] += !prop->hidden;
    for (PropKind kind = 0; kind < PROP_KINDS; kind++)
        if (counts[kind] && site->mentions[kind] != MENTION_DESCRIBED)
            g_array_append_val(sorts, ((Sort){kind, counts[kind], prop_prominence(site->stocker, kind)}));
    g_array_sort(sorts, compare_sorts);
    if (sorts->len < 2)
        return sorts;
    /* Now and then the eye falls on something lesser, but a chest must be accounted for. */
    Sort *first = &g_array_index(sorts, Sort, 0);
    Sort *other = first + random_between(&site->random, 1, (int32_t)sorts->len - 1);
    const bool is_spoken_for = site->mentions[first->kind] != MENTION_NONE;
    if (first->kind != PROP_CHEST && other->kind != PROP_DAIS && site->mentions[other->kind] == MENTION_NONE
        && (is_spoken_for || random_percent(&site->random, LESSER_FIRST_PERCENT))) {
        const Sort lesser = *other;
        memmove(first + 1, first, (size_t)(other - first) * sizeof *first);
        *first = lesser;
    }
    return sorts;
}

/* "glance >> closer" for the first of the furniture. One that has a bullet already gets a look that cannot
 * contradict it. */
static char *look_of(Site *site, const Sort *sort)
{
    g_autofree char *table = g_strconcat("furniture/", PROP_NAMES[sort->kind], NULL);
    const bool has_own =
        site->mentions[sort->kind] == MENTION_NONE && tables_has(site->stocker->sources->tables, table);
    char *look = has_own ? say(site, (Cue){.table = table, .count = sort->count, .fresh_only = true}) : NULL;
    if (!look && sort->kind != PROP_POOL && sort->kind != PROP_PIT)
        look = say(site, (Cue){.table = "furniture/any", .count = sort->count, .fresh_only = has_own});
    return look || !has_own ? look : say(site, (Cue){.table = table, .count = sort->count});
}

/* The first kind and its look, and then the rest. Those that have a bullet, or may get one, are in bold. */
static char *word_furniture(Site *site, const GArray *sorts, const char *look)
{
    GString *text = g_string_new(NULL);
    const guint leading = *look != '\0';
    EACH_VALUE (const Sort, sort, sorts) {
        if (sort_index > 0)
            g_string_append(
                text, sort_index == leading ? "; " : prose_joint(sort_index - leading, sorts->len - leading));
        g_autofree char *phrase = prop_phrase(site, sort->kind, sort->count);
        const bool is_bold = sort_index < leading || site->mentions[sort->kind] == MENTION_BULLET;
        g_string_append(text, is_bold ? phrase : words_unbold(phrase));
        if (sort_index < leading)
            g_string_append(g_string_append_c(text, ' '), look);
    }
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

char *furniture_describe(Site *site, Detail **listed)
{
    g_autoptr(GArray) sorts = sorts_to_list(site);
    if (!sorts->len)
        return NULL;
    const Sort *lead = &g_array_index(sorts, Sort, 0);
    const bool is_busy =
        site_count_words(site) > MOST_WORDS_BEFORE_A_LOOK && sorts->len > 1 && lead->kind != PROP_CHEST;
    g_autofree char *bare = is_busy ? word_furniture(site, sorts, "") : NULL;
    g_autofree char *unmarked = g_strdup(bare);
    if (bare && voice_is_new(site, words_unbold(unmarked))) {
        site_add_detail(site, DETAIL_FEATURE, bare, NULL);
        return NULL;
    }
    g_autofree char *look = look_of(site, lead);
    char *arrow = look ? strstr(look, ">>") : NULL;
    if (arrow)
        *arrow = '\0';
    g_autofree char *text = word_furniture(site, sorts, look ? g_strchomp(look) : "");
    Detail *detail = site_add_detail(site, DETAIL_FEATURE, text, NULL);
    *listed = look && *look && site->mentions[lead->kind] == MENTION_NONE ? detail : NULL;
    return arrow ? g_strstrip(g_strdup(arrow + 2)) : NULL;
}
