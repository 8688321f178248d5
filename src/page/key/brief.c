#include "page/key/brief.h"

#include "model/prose.h"
#include "page/typeset/heading.h"
#include "page/typeset/markdown.h"

static void add_note(Galley *galley, const Dungeon *dungeon, const char *text, Voice voice)
{
    g_autofree char *markdown = prose_resolve(dungeon, text);
    galley_add_markdown(galley, markdown, voice);
}

static void add_opening(Galley *galley, const Dungeon *dungeon, const Brevity *brevity)
{
    const Overview *overview = &dungeon->overview;
    const bool rewritten = overview->written && overview->history;
    const char *history = overview->history && !rewritten ? overview->history : overview->written;
    if (brevity->history && history)
        add_note(galley, dungeon, history, (Voice){.font = {FONT_SERIF, galley->size, .italic = !rewritten}});
    if (brevity->hooks && !rewritten && overview->hooks->len > 0) {
        galley_space(galley, 0.45);
        add_note(galley, dungeon, overview->hooks->pdata[0], (Voice){.lead = "Hook."});
    }
    galley_space(galley, 0.9);
}

static void add_creatures(Galley *galley, const Dungeon *dungeon)
{
    const Overview *overview = &dungeon->overview;
    if (overview->stat_lines->len == 0 || (overview->written && overview->history))
        return;
    galley_add_plain_subheading(galley, "Creatures");
    EACH (const StatLine, line, overview->stat_lines) {
        g_autofree char *lead = g_strconcat(line->creature ? line->creature : "", ":", NULL);
        lead[0] = g_ascii_toupper(lead[0]);
        galley->subject = line;
        galley_space(galley, 0.25);
        add_note(galley, dungeon, line->text,
                 (Voice){.font = {.family = FONT_SANS, .size = galley->size}, .lead = lead});
    }
}

static void add_brief_entry(Galley *galley, const Dungeon *dungeon, const Area *area, const Brevity *brevity)
{
    g_autofree char *heading = prose_heading(area);
    g_autofree char *brief = prose_entry_brief(dungeon, area);
    const char *name = strstr(heading, ". ") + 2;
    g_autofree char *number = g_strndup(heading, (size_t)(name - 1 - heading));
    const bool named = area->name && *area->name;
    g_autofree char *lead = named || !*brief ? g_strconcat(name, *brief ? "." : "", NULL) : NULL;
    galley->subject = area;
    galley_space(galley, 0.42);
    if (brevity->bookmarks)
        galley_bookmark(galley, heading, area->number, true);
    galley_add_markdown(galley, brief, (Voice){.marker = number, .lead = lead});
}

Galley *brief_galley(const Flow *flow, const Dungeon *dungeon, const Brevity *brevity, uint32_t most_entries)
{
    Galley *galley = galley_new(flow->typesetter, flow_column_width(flow), brevity->size);
    add_opening(galley, dungeon, brevity);
    g_autoptr(GPtrArray) areas = prose_keyed_areas(dungeon);
    for (uint32_t i = 0; i < MIN(areas->len, most_entries); i++)
        add_brief_entry(galley, dungeon, areas->pdata[i], brevity);
    if (brevity->creatures)
        add_creatures(galley, dungeon);
    return galley;
}
