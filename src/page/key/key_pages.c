/* The key: its first page, and then every entry, level by level. */
#include "model/prose.h"
#include "page/key/brief.h"
#include "page/key/front.h"
#include "page/key/locator.h"
#include "page/typeset/heading.h"
#include "page/typeset/markdown.h"

/* A level starts on a page that has at least this share of its height free. */
static const double LEAST_ROOM_FOR_LEVEL = 0.36;
static const double EXITS_TYPE = 0.93;
#define ZINE_TYPE_PT 7.25
enum { ZINE_PAGES = 8, MOST_ZINE_ENTRIES = 200 };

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
    const double above =
        4 * flow->size + (locator && flow->columns == 1 ? locator->least + 2 * flow->size : 0);
    const double whole = box_height(flow->frame);
    flow_need(flow, LEAST_ROOM_FOR_LEVEL * whole);
    if (galley_cut(entries, 0, flow_room(flow) - above, whole).end == 0)
        flow_break_page(flow);
}

static void add_levels(Flow *flow, const Dungeon *dungeon, const Inset *locator, bool titled)
{
    g_autoptr(GPtrArray) areas = prose_keyed_areas(dungeon);
    const Area *const *keyed = (const Area *const *)areas->pdata;
    for (uint32_t next = 0; next < areas->len;) {
        const Level *level = keyed[next]->level;
        g_autoptr(Galley) entries = flow_galley(flow);
        while (next < areas->len && keyed[next]->level == level)
            add_entry(entries, dungeon, keyed[next++]);
        if (titled) {
            make_room_for_level(flow, entries, locator);
            add_level_title(flow, dungeon, level);
        }
        flow_add_columns(flow, entries, locator, next == areas->len);
    }
}

typedef struct {
    double size; /* 0 for the paper's usual type */
    bool overview, figures, whole_entries, locators;
} Edition;

/* From the fullest to the shortest. Only a mini-zine has any but the first. */
static const Edition EDITIONS[] = {
    {0, .overview = true, .figures = true, .whole_entries = true, .locators = true},
    {ZINE_TYPE_PT, .overview = true, .figures = true, .whole_entries = true},
    {ZINE_TYPE_PT, .overview = true, .whole_entries = true},
    {ZINE_TYPE_PT, .overview = true, .figures = true},
    {ZINE_TYPE_PT, .overview = true},
    {.size = ZINE_TYPE_PT},
};

static void add_short_entries(Flow *flow, const Dungeon *dungeon, bool after_overview)
{
    const bool opening = !after_overview;
    const Brevity brevity = {flow->size, .history = opening, .creatures = opening, .hooks = opening,
                             .bookmarks = true};
    g_autoptr(Galley) galley = brief_galley(flow, dungeon, &brevity, UINT32_MAX);
    if (after_overview) {
        make_room_for_level(flow, galley, NULL);
        flow_add_section(flow, "The rooms", NULL, NULL);
    }
    flow_add_columns(flow, galley, NULL, true);
}

static void add_edition(const Packet *packet, const Edition *edition)
{
    const Dungeon *dungeon = packet->dungeon;
    Flow *flow = flow_for_game_master(packet, false);
    if (edition->size > 0)
        flow->size = edition->size;
    flow_add_masthead(flow, dungeon);
    const bool has_overview = edition->overview && flow_add_overview(flow, packet, edition->figures);
    const Inset locator = locator_inset(flow, packet);
    if (edition->whole_entries)
        add_levels(flow, dungeon, edition->locators ? &locator : NULL,
                   has_overview || dungeon->levels->len > 1);
    else
        add_short_entries(flow, dungeon, has_overview);
    flow_finish(flow);
}

static uint32_t pages_of_edition(const Packet *packet, const Edition *edition)
{
    g_autoptr(Document) proof = document_new("");
    Packet trial = *packet;
    trial.document = proof;
    add_edition(&trial, edition);
    return proof->pages->len;
}

/* The fullest that fits one folded sheet. Where none does, nothing is cut. */
static const Edition *edition_for_zine(const Packet *packet)
{
    g_autoptr(GPtrArray) areas = prose_keyed_areas(packet->dungeon);
    for (size_t i = 0; i < G_N_ELEMENTS(EDITIONS) && areas->len <= MOST_ZINE_ENTRIES; i++)
        if (pages_of_edition(packet, &EDITIONS[i]) <= ZINE_PAGES)
            return &EDITIONS[i];
    return EDITIONS;
}

bool add_key_pages(const Packet *packet, G_GNUC_UNUSED GError **error)
{
    const Edition *edition =
        packet->settings->impose == IMPOSE_MINI_ZINE ? edition_for_zine(packet) : EDITIONS;
    if (!edition->whole_entries)
        document_warn(packet->document,
                      "the key is shortened to fit eight panels; --impose booklet prints all of it");
    add_edition(packet, edition);
    return true;
}
