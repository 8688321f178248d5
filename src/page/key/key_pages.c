/* The key: its first page, and then every entry, level by level. */
#include "model/prose.h"
#include "page/key/front.h"
#include "page/key/locator.h"
#include "page/typeset/heading.h"
#include "page/typeset/markdown.h"

/* A level starts on a page that has at least this share of its height free. */
static const double LEAST_ROOM_FOR_LEVEL = 0.36;
static const double EXITS_TYPE = 0.93;

static void add_entry(Galley *galley, const Dungeon *dungeon, const Area *area)
{
    g_autofree char *heading = prose_heading(area);
    g_autofree char *size = prose_size(dungeon, area);
    g_autofree char *contents = prose_entry(dungeon, area);
    g_autofree char *exits = prose_exits(dungeon, area);
    g_auto(Phrase) phrase = phrase_new();
    phrase_append(&phrase, heading, -1, 0);

    galley->subject = area;
    galley_bookmark(galley, heading, area->number, true);
    galley_add_heading(galley, &phrase, size);
    galley_add_markdown(galley, contents, (Voice){0});
    galley_space(galley, 0.3);
    galley_limit_break(galley, BREAK_NEVER);
    const Font small = {.family = FONT_SANS, .size = EXITS_TYPE * galley->size};
    galley_add_markdown(galley, exits, (Voice){.font = small, .colour = TEXT_GREY});
}

static void add_level_title(Flow *flow, const Dungeon *dungeon, const Level *level)
{
    const bool several = dungeon->levels->len > 1;
    g_autofree char *title = several ? g_strdup_printf("Level %d", level->number) : g_strdup("The rooms");
    g_autofree char *bookmark = several ? g_strdup_printf("Key to level %d", level->number) : NULL;
    flow_add_section(flow, title, NULL, bookmark);
}

/* The heading must not be left behind by a first entry that goes on to the next page. */
static void make_room_for_level(Flow *flow, const Galley *entries, const Inset *locator)
{
    const double above = 4 * flow->size + (flow->columns == 1 ? locator->least + 2 * flow->size : 0);
    const double whole = box_height(flow->frame);
    flow_need(flow, LEAST_ROOM_FOR_LEVEL * whole);
    if (galley_cut(entries, 0, flow_room(flow) - above, whole).end == 0)
        flow_break_page(flow);
}

bool add_key_pages(const Packet *packet, G_GNUC_UNUSED GError **error)
{
    const Dungeon *dungeon = packet->dungeon;
    Flow *flow = flow_for_game_master(packet, false);
    const bool titled_levels = flow_add_front(flow, packet) || dungeon->levels->len > 1;
    const Inset locator = locator_inset(flow, packet);

    g_autoptr(GPtrArray) areas = prose_keyed_areas(dungeon);
    const Area *const *keyed = (const Area *const *)areas->pdata;
    for (uint32_t next = 0; next < areas->len;) {
        const Level *level = keyed[next]->level;
        g_autoptr(Galley) entries = flow_galley(flow);
        while (next < areas->len && keyed[next]->level == level)
            add_entry(entries, dungeon, keyed[next++]);
        if (titled_levels) {
            make_room_for_level(flow, entries, &locator);
            add_level_title(flow, dungeon, level);
        }
        flow_add_columns(flow, entries, &locator, next == areas->len);
    }
    flow_finish(flow);
    return true;
}
