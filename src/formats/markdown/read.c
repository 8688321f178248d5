/* Taking an edited key into the dungeon. What still says the same stays structured; the rest is kept as
 * typed. */
#include "formats/markdown.h"

#include "base/error.h"
#include "base/limit.h"
#include "formats/markdown/reading.h"
#include "formats/warning.h"
#include "model/prose.h"

#include <string.h>

enum { DEPTHS = 7, MOST_LINES = 30 * LIMIT_ROOMS, MOST_ROOMS_NAMED = 12 };

/* "7. Name", "7) Name", "Room 7: Name", "7 - Name", "7", "a. Corridor", or doubtfully "7 Name". */
static const char HEADING_PATTERN[] = "^(?:(?:room|area) +)?#?0*(?<label>[0-9]+(?![0-9])|[^.):]+(?=[.):]))"
                                      "(?:(?<mark> *[.):](?![0-9])| +[-–—](?= |$)|$)| ) *(?<name>.*)$";

/* What a section's heading would mean, if it is that of an entry. */
typedef struct {
    char *label; /* NULL when it cannot be */
    char *name;
    bool doubtful;
    Area *area; /* NULL when there is none of that label */
    bool opens_entry;
} Claim;

typedef struct {
    Dungeon *dungeon;
    const char *name;
    GPtrArray *warnings;
    GPtrArray *keyed; /* Area */
    GArray *sections;
    Claim *claims; /* for each section */
    int32_t depth; /* of most entries' headings */
} Key;

static void key_clear(Key *key)
{
    for (guint i = 0; key->sections && i < key->sections->len; i++) {
        g_free(key->claims[i].label);
        g_free(key->claims[i].name);
    }
    g_clear_pointer(&key->claims, g_free);
    g_clear_pointer(&key->sections, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Key, key_clear)

/* Passages on different levels may have the same mark, so a label stands for a list of areas. */
static GHashTable *areas_by_label(const GPtrArray *keyed)
{
    GHashTable *areas = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
    EACH (Area, area, keyed) {
        g_autofree char *label =
            area->kind == AREA_ROOM ? g_strdup_printf("%d", area->number) : g_strdup(area->mark);
        if (!g_hash_table_contains(areas, label))
            g_hash_table_insert(areas, g_strdup(label), g_queue_new());
        g_queue_push_tail(g_hash_table_lookup(areas, label), area);
    }
    return areas;
}

static Claim claim_of(const GRegex *pattern, GHashTable *areas, const char *heading)
{
    g_autofree char *plain = markdown_plain(heading);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, plain, 0, &match))
        return (Claim){0};
    g_autofree char *label = g_match_info_fetch_named(match, "label");
    GQueue *alike = g_hash_table_lookup(areas, label);
    Area *area = !alike ? NULL : alike->length > 1 ? g_queue_pop_head(alike) : g_queue_peek_head(alike);
    if (!area && label[strspn(label, G_CSET_DIGITS)])
        return (Claim){0};
    int mark_start = -1;
    g_match_info_fetch_named_pos(match, "mark", &mark_start, NULL);
    return (Claim){g_steal_pointer(&label), g_match_info_fetch_named(match, "name"), mark_start < 0, area,
                   false};
}

/* Returns whether any heading names an area. */
static bool find_claims(Key *key, const char *text, bool loose)
{
    g_autoptr(GRegex) pattern = g_regex_new(HEADING_PATTERN, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GHashTable) areas = areas_by_label(key->keyed);
    key_clear(key);
    key->sections = sections_split(text, loose);
    key->claims = g_new0(Claim, key->sections->len);
    int32_t votes[DEPTHS] = {0};
    EACH_VALUE (const Section, section, key->sections) {
        Claim *claim = &key->claims[section_index];
        if (section->heading)
            *claim = claim_of(pattern, areas, section->heading);
        votes[section->depth] += !claim->label ? 0 : 1 + (claim->area && !claim->doubtful);
    }
    /* Numbered headings within an entry may well outnumber the entries, but are deeper. */
    key->depth = 0;
    for (int32_t depth = 1; depth < DEPTHS; depth++)
        if (votes[depth] > 2 * votes[key->depth])
            key->depth = depth;
    return key->depth;
}

/* A heading of another depth opens an entry only for an area that has no other. */
static bool choose_entries(const Key *key, GHashTable *lines, GError **error)
{
    for (int32_t pass = 0; pass < 2; pass++) {
        EACH_VALUE (const Section, section, key->sections) {
            Claim *claim = &key->claims[section_index];
            const int32_t earlier = GPOINTER_TO_INT(g_hash_table_lookup(lines, claim->area));
            const bool usual = section->depth == key->depth;
            if (!claim->label || usual != (pass == 0)
                || (!usual && (!claim->area || claim->doubtful || earlier)))
                continue;
            if (earlier)
                return fail(error, "%s:%d: %s already has a heading, on line %d", key->name, section->line,
                            claim->label, earlier);
            claim->opens_entry = true;
            if (claim->area)
                g_hash_table_insert(lines, claim->area, GINT_TO_POINTER(section->line));
        }
    }
    return true;
}

/* A heading within a text must stay deeper than those that the key is written with. */
static void append_section(GString *text, const Section *section, int32_t entry_depth)
{
    const int32_t depth = CLAMP(section->depth + 2 - entry_depth, 3, DEPTHS - 1);
    g_string_append_printf(text, "\n%.*s %s\n%s", depth, "######", section->heading, section->body->str);
}

static void take_entry(const Key *key, const Claim *claim, int32_t line, const char *body)
{
    Area *area = claim->area;
    if (!area) {
        warning_add(key->warnings, "%s:%d: the map has no room %.20s, so this entry is left out", key->name,
                    line, claim->label);
        return;
    }
    g_autofree char *heading = prose_heading(area);
    g_autofree char *old_name = prose_escape(heading + strlen(claim->label) + strlen(". "));
    g_autofree char *new_name = prose_escape(claim->name);
    if (!markdown_same(old_name, new_name) && (area->name || *claim->name)) {
        g_free(area->name);
        area->name = *claim->name ? g_strdup(claim->name) : NULL;
        area->entry.pinned = true;
    }

    g_autofree char *before = prose_entry(key->dungeon, area);
    g_autofree char *text =
        without_size_and_exits(key->dungeon, area, body, (KeyPlace){key->name, line, key->warnings});
    if (markdown_same(before, text))
        return;
    g_free(area->entry.written);
    area->entry.written = g_steal_pointer(&text);
    area->entry.pinned = true;
    /* With no purpose it would count as an imported note, and the old details would follow it. */
    if (!area->entry.purpose)
        area->entry.purpose = g_strdup(AREA_KIND_NAMES[area->kind]);
}

static bool is_level_heading(const Section *section)
{
    const char *number = section->heading + MIN(strlen("level "), strlen(section->heading));
    return g_ascii_strncasecmp(section->heading, "level ", strlen("level ")) == 0
           && !number[strspn(number, G_CSET_DIGITS)];
}

static bool take_title(const Key *key, const Section *section)
{
    char **title = &key->dungeon->title;
    g_autofree char *plain = markdown_plain(section->heading);
    g_autofree char *old_title = prose_escape(*title);
    g_autofree char *new_title = prose_escape(plain);
    if (markdown_same(old_title, new_title))
        return true;
    if (is_level_heading(section) || (section->depth > 1 && section->depth >= MAX(key->depth, 2)))
        return false;
    g_free(*title);
    *title = *plain ? g_steal_pointer(&plain) : NULL;
    return true;
}

/* "5a. Closet" belongs to room 5, at whatever depth it is typed. */
static bool is_part_of(const Section *section, const char *label)
{
    return g_ascii_isdigit(*label) && g_str_has_prefix(section->heading, label)
           && g_ascii_isalpha(section->heading[strlen(label)]);
}

/* Returns the index of the first section that is not part of the entry. */
static guint take_entry_from(const Key *key, guint index)
{
    const Section *sections = &g_array_index(key->sections, Section, 0);
    g_autoptr(GString) body = g_string_new(sections[index].body->str);
    guint end = index + 1;
    for (; end < key->sections->len && !key->claims[end].opens_entry
           && (sections[end].depth > sections[index].depth
               || is_part_of(&sections[end], key->claims[index].label));
         end++)
        append_section(body, &sections[end], sections[index].depth);
    take_entry(key, &key->claims[index], sections[index].line, body->str);
    return end;
}

static void take_overview(Overview *overview, const char *before, const char *text)
{
    if (markdown_same(before, text))
        return;
    g_free(overview->written);
    overview->written = markdown_tidied(text);
    /* As for an entry with no purpose. */
    if (!overview->history)
        overview->history = g_strdup("");
}

/* All that belongs to no entry, wherever it stands, is the overview. A key that goes straight to its entries
 * keeps the overview that there is. */
static void take_sections(const Key *key)
{
    g_autofree char *before = prose_overview(key->dungeon);
    g_autoptr(GString) overview = g_string_new(g_array_index(key->sections, Section, 0).body->str);
    if (key->sections->len > 1 && key->claims[1].opens_entry
        && !overview->str[strspn(overview->str, " \t\n")])
        g_string_append_c(g_string_assign(overview, before), '\n');
    for (guint i = 1; i < key->sections->len;) {
        const Section *section = &g_array_index(key->sections, Section, i);
        if (key->claims[i].opens_entry) {
            i = take_entry_from(key, i);
            continue;
        }
        if (i++ == 1 && take_title(key, section))
            g_string_append(overview, section->body->str);
        else if (!is_level_heading(section) || section->body->str[strspn(section->body->str, " \t\n")])
            append_section(overview, section, MAX(key->depth, 2));
    }
    take_overview(&key->dungeon->overview, before, overview->str);
}

static void warn_of_missing(const Key *key, GHashTable *lines)
{
    g_autoptr(GPtrArray) missing = g_ptr_array_new();
    EACH (Area, area, key->keyed)
        if (!g_hash_table_contains(lines, area))
            g_ptr_array_add(missing, area);
    if (!missing->len)
        return;
    g_autoptr(GString) cited = g_string_new(NULL);
    prose_append_areas(cited, missing, MOST_ROOMS_NAMED);
    g_autofree char *list = markdown_plain(cited->str);
    const bool one = missing->len == 1;
    warning_add(key->warnings, "%s: %s %s %s no heading, and %s", key->name, one ? "room" : "rooms", list,
                one ? "has" : "have", one ? "keeps the entry that it had" : "keep the entries that they had");
}

static bool is_within_limit(const char *text, const char *name, GError **error)
{
    int32_t lines = 0;
    for (const char *at = text; (at = strchr(at, '\n')); at++)
        if (++lines > MOST_LINES)
            return fail(error, "%s is past the limit of %d lines in a key", name, MOST_LINES);
    return true;
}

bool markdown_read(Dungeon *dungeon, const char *text, const char *name, GPtrArray *warnings, GError **error)
{
    if (!is_within_limit(text, name, error))
        return false;
    g_autoptr(GPtrArray) keyed = prose_keyed_areas(dungeon);
    g_auto(Key) key = {.dungeon = dungeon, .name = name, .warnings = warnings, .keyed = keyed};
    if (!find_claims(&key, text, false) && keyed->len && !find_claims(&key, text, true))
        return fail(error,
                    "%s has no heading for a room; start each entry with one such as '## 7. Flooded vestry'",
                    name);
    g_autoptr(GHashTable) lines = g_hash_table_new(NULL, NULL);
    if (!choose_entries(&key, lines, error))
        return false;
    warn_of_missing(&key, lines);
    take_sections(&key);
    prose_follow_renames(dungeon);
    return true;
}
