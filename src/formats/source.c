#include "formats/source.h"

#include "base/error.h"
#include "base/files.h"
#include "base/limit.h"
#include "formats/import/importer.h"
#include "formats/saved.h"
#include "model/area.h"
#include "model/prose.h"

#include <string.h>

static bool level_is_within_limits(const Level *level, const char *name, int32_t *all_rooms, GError **error)
{
    Rect bounds = {0};
    int32_t rooms = 0;
    EACH (const Area, area, level->areas) {
        bounds = rect_union(bounds, area_bounds(area));
        rooms += area->kind == AREA_ROOM;
    }
    *all_rooms += rooms;
    if (rooms > LIMIT_ROOMS_A_LEVEL)
        return fail(error, "%s: level %d is past the limit of %d rooms a level", name, level->number,
                    LIMIT_ROOMS_A_LEVEL);
    if (MAX(bounds.width, bounds.height) > LIMIT_SQUARES_A_SIDE * SQUARE)
        return fail(error, "%s: level %d is past the limit of %d squares a side", name, level->number,
                    LIMIT_SQUARES_A_SIDE);
    return true;
}

static bool is_within_limits(const Dungeon *dungeon, const char *name, GError **error)
{
    int32_t rooms = 0;
    EACH (const Level, level, dungeon->levels)
        if (!level_is_within_limits(level, name, &rooms, error))
            return false;
    if (rooms > LIMIT_ROOMS)
        return fail(error, "%s is past the limit of %d rooms in all", name, LIMIT_ROOMS);
    return dungeon->areas->len || fail(error, "%s has no floor: there is no room or passage in it", name);
}

static bool recognises_saved(const Source *source)
{
    return saved_recognises(source->json);
}

static Dungeon *read_saved(const Source *source, GError **error)
{
    return saved_read(source->json, source->name, source->warnings, error);
}

static const Importer SAVED_IMPORTER = {"a dungeon saved by Undercroft", recognises_saved, read_saved};

static const Importer *const IMPORTERS[] = {
    &SAVED_IMPORTER, &WATABOU_IMPORTER, &DONJON_IMPORTER, &DONJON_TSV_IMPORTER, &TYPED_IMPORTER,
};

static bool fail_unaccepted(const char *name, const char *what_it_is, GError **error)
{
    g_autoptr(GString) accepted = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(IMPORTERS); i++)
        g_string_append_printf(accepted, "%s%s", prose_joint(i, G_N_ELEMENTS(IMPORTERS)),
                               IMPORTERS[i]->description);
    return fail(error, "%s is %s; Undercroft reads %s", name, what_it_is, accepted->str);
}

static bool begins_with(GBytes *bytes, const char *signature)
{
    return g_bytes_get_size(bytes) >= strlen(signature)
           && memcmp(g_bytes_get_data(bytes, NULL), signature, strlen(signature)) == 0;
}

static char *text_of(GBytes *bytes, const char *name, GError **error)
{
    if (begins_with(bytes, "PK\3\4") || begins_with(bytes, "\xD0\xCF\x11\xE0")) {
        fail(error, "%s is a workbook or another archive; save the map's sheet as CSV", name);
        return NULL;
    }
    /* UTF-16 is text, and has advice of its own. */
    if (begins_with(bytes, "\xFF\xFE") || begins_with(bytes, "\xFE\xFF"))
        return text_from_bytes(bytes, name, error);
    char *text = text_from_bytes(bytes, name, NULL);
    if (!text)
        fail_unaccepted(name, "not UTF-8 text", error);
    return text;
}

static const Importer *find_importer(const Source *source, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(IMPORTERS); i++)
        if (IMPORTERS[i]->recognises(source))
            return IMPORTERS[i];
    const char *format = json_string_value(json_object_get(source->json, "format"));
    if (g_strcmp0(format, "undercroft-world") == 0)
        fail(error, "%s is a saved world, not a dungeon; open it with `undercroft world`", source->name);
    else if (json_object_get(source->json, "levels") && json_object_get(source->json, "recipe"))
        fail(error, "%s: \"format\" must be \"undercroft-dungeon\"", source->name);
    else
        fail_unaccepted(source->name, *source->text ? "not a kind of map that is known" : "empty", error);
    return NULL;
}

/* "maps/old_mill.txt" is "Old mill". donjon names its downloads "TITLE 01 (tsv).txt". */
static char *title_from_name(const char *name)
{
    g_autofree char *base = g_filename_display_basename(name);
    g_autoptr(GRegex) ending = g_regex_new("( [0-9]+ \\(tsv\\))?\\.[^.]*$", 0, 0, NULL);
    g_autofree char *stem = g_regex_replace_literal(ending, base, -1, 0, "", 0, NULL);
    char *title = plain_line(g_strdelimit(stem, "_-", ' '));
    if (title)
        title[0] = g_ascii_toupper(title[0]);
    return title;
}

Dungeon *source_read(GBytes *bytes, const char *name, bool *is_ours, GPtrArray *warnings, GError **error)
{
    g_autofree char *text = text_of(bytes, name, error);
    if (!text)
        return NULL;
    g_autoptr(json_t) json = json_text_begins(text) ? json_text_parse(text, name, error) : NULL;
    if (!json && json_text_begins(text))
        return NULL;
    const Source source = {name, text, json, warnings};
    const Importer *importer = find_importer(&source, error);
    g_autoptr(Dungeon) dungeon = importer ? importer->read(&source, error) : NULL;
    if (!dungeon || !is_within_limits(dungeon, name, error))
        return NULL;
    if (!dungeon->title && importer != &SAVED_IMPORTER)
        dungeon->title = title_from_name(name);
    if (is_ours)
        *is_ours = importer == &SAVED_IMPORTER;
    return g_steal_pointer(&dungeon);
}
