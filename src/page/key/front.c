#include "page/key/front.h"

#include "model/area.h"
#include "model/prose.h"
#include "page/key/map_figure.h"
#include "page/key/relations.h"
#include "page/typeset/heading.h"
#include "page/typeset/markdown.h"

static const double LEAST_TYPE_PT = 8, TYPE_STEP_PT = 0.25;
static const double SQUARE_EMS_A_BYTE = 0.84, GUESS_ERROR = 1.15;
static const double LEAST_MAP_EMS = 16, WANTED_MAP_EMS = 25, MOST_MAP_EMS = 32, FIGURE_HEADING_EMS = 2.4;
static const double LEAST_WIDTH_FOR_TWO_PT = 330, DIAGRAM_SHARE = 0.52;
static const double LEAST_TERRITORY_SCALE = 0.8, SEAT_TYPE_PT = 8, SEAT_HALO_PT = 1.5;

Flow *flow_for_game_master(const Packet *packet, bool wide)
{
    g_autofree char *recipe = recipe_command(&packet->dungeon->recipe);
    Flow *flow = flow_new(packet->document, packet->typesetter, sheet_for(packet->settings, wide),
                          recipe ? recipe : title_of(packet->dungeon));
    flow->title_family = packet->style->title_font;
    /* The map on the back of a mini-zine is not one of its panels. */
    EACH (const Page, page, packet->document->pages)
        flow->uncounted += packet->settings->impose == IMPOSE_MINI_ZINE && page->size.x > 2 * flow->paper.x;
    return flow;
}

const char *title_of(const Dungeon *dungeon)
{
    return dungeon->title && *dungeon->title ? dungeon->title : "Dungeon";
}

char *subtitle_of(const Dungeon *dungeon)
{
    uint32_t rooms = 0;
    EACH (const Area, area, dungeon->areas)
        rooms += area->kind == AREA_ROOM;
    GString *subtitle = g_string_new(NULL);
    g_string_printf(subtitle, "%u room%s", rooms, rooms == 1 ? "" : "s");
    if (dungeon->levels->len > 1)
        g_string_append_printf(subtitle, " on %u levels", dungeon->levels->len);
    if (dungeon->overview.stat_lines->len > 0 && dungeon->recipe.party_level > 0)
        g_string_append_printf(subtitle, ", for a party of level %d", dungeon->recipe.party_level);
    return g_string_free(subtitle, false);
}

static Galley *overview_galley(const Flow *flow, const char *markdown, double size)
{
    Galley *galley = galley_new(flow->typesetter, flow_column_width(flow), size);
    galley_add_markdown(galley, markdown, (Voice){0});
    return galley;
}

/* The size at which text that is `height` tall at 1 pt would fill `room`: height goes with its square. */
static double size_to_fill(const Flow *flow, double height, double room)
{
    const double size = floor(sqrt(fmax(room, 0) / fmax(height, 1e-3)) / TYPE_STEP_PT) * TYPE_STEP_PT;
    return fmin(fmax(size, LEAST_TYPE_PT), flow->size);
}

/* In type that keeps it to about `wanted`, and within `room`, or failing that on this page; or else in the
 * usual type. The size is judged from the length of the text, so that it is seldom laid out twice. */
static Galley *fit_overview(const Flow *flow, const char *markdown, double wanted, double room)
{
    const double guess =
        (double)strlen(markdown) * SQUARE_EMS_A_BYTE / (flow_column_width(flow) * flow->columns);
    const double shortest = guess * LEAST_TYPE_PT * LEAST_TYPE_PT;
    if (shortest > GUESS_ERROR * flow_room(flow))
        return overview_galley(flow, markdown, flow->size);
    if (shortest > GUESS_ERROR * room)
        wanted = room = flow_room(flow);
    const double largest = size_to_fill(flow, guess, wanted);
    for (int steps = 0;; steps++) {
        const double size = largest - steps * TYPE_STEP_PT;
        g_autoptr(Galley) galley = overview_galley(flow, markdown, size);
        if (flow_balanced_height(flow, galley) <= room || size <= LEAST_TYPE_PT)
            return g_steal_pointer(&galley);
    }
}

static bool tint_territory(const Area *area, Colour *colour, void *overview)
{
    const int32_t place = faction_place(overview, area->entry.faction);
    if (place >= 0)
        *colour = faction_tint(overview, (uint32_t)place);
    return place >= 0;
}

/* Returns the rest of the box. */
static Box place_figure_heading(Flow *flow, const char *heading, Box box, double size)
{
    g_autoptr(Galley) galley = galley_new(flow->typesetter, box_width(box), size);
    galley_add_plain_subheading(galley, heading);
    flow_place_galley(flow, galley, (Vec){box.left, box.top});
    box.top += FIGURE_HEADING_EMS * flow->size;
    return box;
}

static bool figures_share_a_row(const Flow *flow)
{
    return box_width(flow->frame) >= LEAST_WIDTH_FOR_TWO_PT;
}

static double diagram_width(const Flow *flow)
{
    const bool halved = flow->columns == 1 && figures_share_a_row(flow);
    return flow_column_width(flow) * (halved ? DIAGRAM_SHARE : 1);
}

static double diagram_height(Flow *flow, const Overview *overview)
{
    return FIGURE_HEADING_EMS * flow->size + relations_height(flow, overview, diagram_width(flow));
}

static double least_figures_height(Flow *flow, const Overview *overview)
{
    return fmax(diagram_height(flow, overview), figures_share_a_row(flow) ? LEAST_MAP_EMS * flow->size : 0);
}

/* In the middle of the room between its heading and `foot`. */
static void place_diagram(Flow *flow, const Overview *overview, double foot, double size)
{
    Box box = {flow->frame.left, flow->top, flow->frame.left + diagram_width(flow), foot};
    box = place_figure_heading(flow, overview->relations->len > 0 ? "Relations" : "Legend", box, size);
    const double spare = fmax(box_height(box) - 1.15 * relations_height(flow, overview, box_width(box)), 0);
    box.top += spare / 2;
    box.bottom -= spare / 2;
    flow_place_relations(flow, overview, box);
}

/* Where there is no room for every number, those of the leaders' rooms tie the map to the list of factions.
 */
static void paint_seats(Canvas *canvas, G_GNUC_UNUSED Box box, void *data)
{
    const MapFigure *map = data;
    EACH (const Plan, plan, map->spread.plans) {
        EACH (const Faction, faction, plan->dungeon->overview.factions) {
            const Area *seat = dungeon_area(plan->dungeon, faction->seat);
            if (!seat || seat->level != plan->level || !seat->number)
                continue;
            char number[16];
            g_snprintf(number, sizeof number, "%d", seat->number);
            const Label label = {
                .text = number,
                .font = {map->style.number_font, SEAT_TYPE_PT, .bold = true},
                .at = project(spread_projection(&map->spread, plan_index), vec_from_point(area_heart(seat))),
                .anchor = ANCHOR_CENTRE,
                .halo = SEAT_HALO_PT};
            label_draw(canvas, LAYER_NUMBERS, map->spec.typesetter, &label);
        }
    }
}

/* From `left` to the edge of the frame, and at least down to `foot`. Returns how far down it comes. A map too
 * small to make out is left off. */
static double place_territories(Flow *flow, const Packet *packet, double left, double foot, double size)
{
    const Box room = {left, flow->top + FIGURE_HEADING_EMS * flow->size, flow->frame.right,
                      fmin(flow->frame.bottom, flow->top + MOST_MAP_EMS * flow->size)};
    const Spread largest = spread_of_thumbnails(packet->plans, room);
    if (largest.scale < LEAST_TERRITORY_SCALE)
        return foot;
    const Box box = {left, flow->top, room.right, fmax(largest.bounds.bottom, foot)};
    const MapSpec spec = {.typesetter = packet->typesetter,
                          .tint = tint_territory,
                          .tint_data = (void *)&packet->dungeon->overview};
    const Box under_heading = place_figure_heading(flow, "Territories", box, size);
    const MapFigure map = thumbnail_figure(packet->plans, under_heading, spec, packet->style);
    flow_place_map(flow, map);
    if (!map.spec.numbers)
        flow_place_figure(flow, under_heading, (Figure){paint_seats, g_memdup2(&map, sizeof map), g_free});
    return box.bottom;
}

static void add_faction_figures(Flow *flow, const Packet *packet, double size)
{
    const Overview *overview = &packet->dungeon->overview;
    flow_need(flow, least_figures_height(flow, overview));
    double foot = fmin(flow->top + diagram_height(flow, overview), flow->frame.bottom);
    if (figures_share_a_row(flow))
        foot = place_territories(flow, packet, flow->frame.left + diagram_width(flow) + flow_gutter(flow),
                                 foot, size);
    place_diagram(flow, overview, foot, size);
    flow_advance(flow, foot);
    if (!figures_share_a_row(flow)) {
        flow_need(flow, LEAST_MAP_EMS * flow->size);
        flow_advance(flow, place_territories(flow, packet, flow->frame.left, flow->top, size));
    }
}

void flow_add_masthead(Flow *flow, const Dungeon *dungeon)
{
    g_autofree char *subtitle = subtitle_of(dungeon);
    flow_add_title(flow, title_of(dungeon), subtitle, "Key");
}

bool flow_add_overview(Flow *flow, const Packet *packet, bool illustrated)
{
    const Overview *overview = &packet->dungeon->overview;
    const bool has_figures = illustrated && overview->factions->len > 1;
    const double least = has_figures ? least_figures_height(flow, overview) + 2 * flow->size : 0;
    const double wanted = has_figures ? fmax(least, WANTED_MAP_EMS * flow->size) : 0;
    g_autofree char *markdown = prose_overview(packet->dungeon);
    g_autoptr(Galley) galley =
        fit_overview(flow, markdown, flow_room(flow) - wanted, flow_room(flow) - least);
    flow_add_columns(flow, galley, NULL, false);
    if (has_figures)
        add_faction_figures(flow, packet, galley->size);
    return has_figures || galley->rows->len > 0;
}
