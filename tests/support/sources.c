#include "support/sources.h"

#include "base/files.h"
#include "formats/markdown.h"
#include "formats/saved.h"
#include "formats/source.h"
#include "support/suite.h"

#include <string.h>

char *fixture_text(const char *name)
{
    g_autofree char *path = g_build_filename(SOURCE_DIR, "tests", "formats", "fixtures", name, NULL);
    char *text = file_read_text(path, NULL);
    ck_assert_ptr_nonnull(text);
    return text;
}

char *text_replacing(const char *text, const char *old, const char *replacement)
{
    assert_contains(text, old);
    GString *edited = g_string_new(text);
    g_string_replace(edited, old, replacement, 1);
    return g_string_free(edited, FALSE);
}

static Dungeon *read_text(const char *text, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return source_read(bytes, "map", NULL, warnings, error);
}

Dungeon *dungeon_from_text(const char *text, GPtrArray *warnings)
{
    g_autoptr(GError) error = NULL;
    Dungeon *dungeon = read_text(text, warnings, &error);
    assert_no_error(error);
    return dungeon;
}

Dungeon *dungeon_from_fixture(const char *name)
{
    g_autofree char *text = fixture_text(name);
    return dungeon_from_text(text, NULL);
}

void assert_refused(const char *text, const char *part)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Dungeon) dungeon = read_text(text, NULL, &error);
    ck_assert_msg(!dungeon, "accepted, where the message should have held: %s", part);
    assert_contains(error->message, part);
}

static char *text_taking(GBytes *bytes)
{
    char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_bytes_unref(bytes);
    return text;
}

char *saved_text(const Dungeon *dungeon)
{
    return text_taking(saved_write(dungeon));
}

char *markdown_text(const Dungeon *dungeon)
{
    return text_taking(markdown_write(dungeon));
}

void assert_saves_stably(const Dungeon *dungeon)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *first = saved_text(dungeon);
    g_autoptr(Dungeon) loaded = dungeon_from_text(first, warnings);
    g_autofree char *second = saved_text(loaded);
    ck_assert_msg(!warnings->len, "%s", (const char *)warnings->pdata[0]);
    ck_assert(g_str_equal(first, second));
}

Area *room_numbered(const Dungeon *dungeon, int32_t number)
{
    EACH (Area, area, dungeon->areas)
        if (area->number == number)
            return area;
    ck_abort_msg("there is no room %d", number);
    return NULL;
}
