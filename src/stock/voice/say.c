/* From a row to text, and from text to a detail of an entry. */
#include "base/names.h"
#include "stock/furnish.h"
#include "stock/voice/voice.h"

#include <string.h>

enum { MOST_TRIES = 5, MOST_LABEL_BYTES = 80, MOST_CAREFUL_AREAS = 400 };

typedef struct {
    Site *site;
    const Cue *cue;
} Speaker;

static bool fill(const char *word, GString *into, void *data)
{
    const Speaker *speaker = data;
    return words_fill(speaker->site, speaker->cue, word, into);
}

static const TableRow *pick(const Table *table, Random *random, void *data)
{
    const Speaker *speaker = data;
    Cue inner = *speaker->cue;
    inner.tag = NULL;
    inner.fresh_only = false;
    const TableRow *row = deal_row(speaker->site, &inner, table);
    return row ? row : table_roll(table, random, NULL);
}

/* Rows may use Markdown's emphasis, but what looks like HTML in one is text. */
static void escape_angles(GString *text)
{
    for (const char *at = text->str; (at = strchr(at, '<'));) {
        const gssize place = at - text->str;
        const bool is_bare = place == 0 || at[-1] != '\\';
        if (is_bare)
            g_string_insert_c(text, place, '\\');
        at = text->str + place + 1 + is_bare;
    }
}

char *say_row(Site *site, const Cue *cue, const Table *table, const TableRow *row)
{
    Stocker *stocker = site->stocker;
    if (stocker->error)
        return NULL;
    Speaker speaker = {site, cue};
    const Expansion expansion = {stocker->sources->tables, &site->random, fill, pick, &speaker};
    GError *error = NULL;
    g_autofree char *expanded = expand_row(&expansion, table, row, &error);
    if (!expanded) {
        g_propagate_error(stocker->error ? NULL : &stocker->error, error);
        return NULL;
    }
    GString *text = g_string_new(expanded);
    words_polish(text, stocker->dungeon->square);
    if (!cue->plain)
        escape_angles(text);
    return g_string_free(text, FALSE);
}

/* Two bullets in one entry must not both be "Boot", nor one "Boot" and one "Boots". */
static bool repeats_a_subject(const Area *area, const char *text)
{
    const char *bold = area ? strstr(text, "**") : NULL;
    const size_t length = bold ? strcspn(bold + 2, "*") : 0;
    for (guint i = 0; length && i < area->entry.details->len; i++) {
        const char *subject = ((const Detail *)area->entry.details->pdata[i])->subject;
        if (subject && g_ascii_strncasecmp(subject, bold + 2, MIN(length, strlen(subject))) == 0)
            return true;
    }
    return false;
}

bool voice_is_new(const Site *site, const char *text)
{
    const Stocker *stocker = site->stocker;
    if (repeats_a_subject(site->area, text))
        return false;
    if (stocker->dungeon->areas->len > MOST_CAREFUL_AREAS)
        return true;
    g_autofree char *copy = g_strdup(text);
    bool fresh = true;
    for (char *start = copy, *stop; (stop = strchr(start, '.')); start = stop + 1) {
        *stop = '\0';
        start += strspn(start, " >&");
        fresh &= !*start || voice_claim(stocker->voice, start + 1);
    }
    return fresh;
}

static int32_t tagged_index(const TableRow *row, const char *tag, const char *const *names)
{
    const char *name = table_row_tag(row, tag);
    return name ? name_index(name, names) : -1;
}

static char *say_something_new(Site *site, const Cue *cue, const TableRow **used)
{
    const Table *table = voice_table(site->stocker, cue->table);
    for (int32_t tries = 1; table && tries <= MOST_TRIES; tries++) {
        *used = deal_row(site, cue, table);
        const int32_t needed = *used ? tagged_index(*used, "needs", PROP_NAMES) : -1;
        Cue counted = *cue;
        if (needed >= 0 && !cue->creature)
            counted.count = site_count_props(site, (PropKind)needed);
        g_autofree char *text = *used ? say_row(site, &counted, table, *used) : NULL;
        if (!text)
            return NULL;
        if ((tries < MOST_TRIES && !voice_is_new(site, text)) || !site_stage_row(site, *used))
            continue;
        /* A chasm can be measured only now that it is on the map. */
        const bool laid_chasm = tagged_index(*used, "cross", TERRAIN_NAMES) == TERRAIN_CHASM;
        return laid_chasm ? say_row(site, &counted, table, *used) : g_steal_pointer(&text);
    }
    return NULL;
}

char *say(Site *site, Cue cue)
{
    const TableRow *row = NULL;
    return say_something_new(site, &cue, &row);
}

static bool has_hidden_prop(const Area *area, PropKind kind)
{
    EACH_VALUE (const Prop, prop, area->props)
        if (prop->hidden && prop->kind == kind)
            return true;
    return false;
}

bool site_stage_row(Site *site, const TableRow *row)
{
    Area *area = site->area;
    if (!area || !*row->tags)
        return true;
    const SquareScale scale = site->stocker->dungeon->square;
    const int32_t crossing = tagged_index(row, "cross", TERRAIN_NAMES);
    if (crossing >= 0
        && (area->terrain->len || !furnish_cross(area, (TerrainKind)crossing, false, &site->random)))
        return false;
    const int32_t added = tagged_index(row, "adds", PROP_NAMES);
    if (added >= 0 && !site_count_props(site, (PropKind)added)
        && !furnish_add(area, scale, (PropKind)added, false, &site->random))
        return false;
    const int32_t hidden = tagged_index(row, "hides", PROP_NAMES);
    if (hidden >= 0 && !has_hidden_prop(area, (PropKind)hidden)
        && !furnish_hide_before(area, scale, (PropKind)hidden, added < 0 ? PROP_KINDS : (PropKind)added,
                                &site->random))
        return false;
    if (added >= 0)
        site->mentions[added] = MENTION_DESCRIBED;
    const char *flood = table_row_tag(row, "flood");
    if (flood && !site_has_terrain(site, TERRAIN_WATER))
        furnish_flood(area, (int32_t)CLAMP(g_ascii_strtoll(flood, NULL, 10), 10, 100), &site->random);
    return true;
}

char *split_label(char *text)
{
    char *colon = text ? strstr(text, ": ") : NULL;
    if (!colon || colon - text > MOST_LABEL_BYTES)
        return NULL;
    *colon = '\0';
    return colon + 2;
}

char *words_first_bold(const char *text)
{
    const char *start = text ? strstr(text, "**") : NULL;
    const char *end = start ? strstr(start + 2, "**") : NULL;
    return end ? g_strndup(start + 2, (gsize)(end - start - 2)) : NULL;
}

static char *stripped_or_null(const char *text, size_t length)
{
    g_autofree char *stripped = g_strstrip(g_strndup(text, length));
    return *stripped ? g_steal_pointer(&stripped) : NULL;
}

Detail *site_add_detail(Site *site, DetailKind kind, const char *text, const char *subject)
{
    Detail *detail = g_new0(Detail, 1);
    const char *arrow = strstr(text, ">>");
    detail->kind = kind;
    detail->glance = words_capitalise(stripped_or_null(text, arrow ? (size_t)(arrow - text) : strlen(text)));
    detail->closer = arrow ? stripped_or_null(arrow + 2, strlen(arrow + 2)) : NULL;
    if (detail->closer) {
        detail->subject = words_first_bold(detail->glance);
        if (!detail->subject)
            detail->subject = words_unbold(g_strdup(subject));
        words_capitalise(detail->subject);
    }
    g_ptr_array_add(site->area->entry.details, detail);
    return detail;
}

/* A row that needs a prop, and has no glance of its own, is a closer look at that prop. */
static char *claim_needed_prop(Site *site, const TableRow *row, const char *text)
{
    const int32_t kind = tagged_index(row, "needs", PROP_NAMES);
    if (kind < 0 || !g_str_has_prefix(text, ">>"))
        return NULL;
    site->mentions[kind] = MENTION_BULLET;
    g_autofree char *noun = prop_phrase(site, (PropKind)kind, site_count_props(site, (PropKind)kind));
    return words_first_bold(noun);
}

static void spread_to_neighbours(Site *site, GStrv parts)
{
    const GArray *neighbours = site_neighbours(site);
    EACH_VALUE (const Neighbour, neighbour, neighbours)
        if (*parts && neighbour->overt && neighbour->site->open && neighbour->site->role == ROLE_NONE)
            site_add_detail(neighbour->site, DETAIL_SIGN, *parts++, NULL)->about = site->area->id;
}

Detail *tell(Site *site, DetailKind kind, Cue cue)
{
    const TableRow *row = NULL;
    g_autofree char *text = say_something_new(site, &cue, &row);
    if (!text || !*text)
        return NULL;
    g_auto(GStrv) parts = g_strsplit(text, "&&", -1);
    g_autofree char *prop = claim_needed_prop(site, row, text);
    Detail *detail = site_add_detail(site, kind, parts[0], prop ? prop : cue.subject);
    if (!cue.there) {
        spread_to_neighbours(site, parts + 1);
        return detail;
    }
    detail->about = cue.there->area->id;
    if (parts[1])
        site_add_detail(site_of(site->stocker, cue.there->area), kind, parts[1], NULL)->about =
            site->area->id;
    return detail;
}
