#include "formats/markdown.h"

#include "model/prose.h"

/* Takes the text, and leaves out one that is empty. */
static void add_block(GString *out, const char *before, char *text, const char *after)
{
    if (text && *text) {
        g_string_append(out, out->len ? "\n" : "");
        g_string_append(out, before);
        g_string_append(out, text);
        g_string_append(out, after);
        g_string_append_c(out, '\n');
    }
    g_free(text);
}

/* Escaped whole, the number would get a backslash that only the start of a line needs. */
static char *escaped_heading(const Area *area)
{
    g_autofree char *heading = prose_heading(area);
    g_auto(GStrv) parts = g_strsplit(heading, ". ", 2);
    g_autofree char *label = prose_escape(parts[0]);
    g_autofree char *name = prose_escape(parts[1]);
    return g_strconcat(label, ". ", name, NULL);
}

GBytes *markdown_write(const Dungeon *dungeon)
{
    GString *out = g_string_new(NULL);
    add_block(out, "# ", prose_escape(dungeon->title ? dungeon->title : ""), "");
    add_block(out, "", prose_overview(dungeon), "");

    const Level *level = NULL;
    g_autoptr(GPtrArray) areas = prose_keyed_areas(dungeon);
    EACH (const Area, area, areas) {
        if (area->level != level && dungeon->levels->len > 1)
            add_block(out, "# ", g_strdup_printf("Level %d", area->level->number), "");
        level = area->level;
        add_block(out, "## ", escaped_heading(area), "");
        add_block(out, "*", prose_size(dungeon, area), "*");
        add_block(out, "", prose_entry(dungeon, area), "");
        add_block(out, "", prose_exits(dungeon, area), "");
    }
    return g_string_free_to_bytes(out);
}
