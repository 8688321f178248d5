/* The map pages, for the game master and for the players. */
#include "page/map/pages.h"

#include "base/limit.h"
#include "draw/map/labels.h"
#include "model/area.h"
#include "plan/label.h"

/* In points a square: no whole level is printed smaller, and none is cut up for being smaller than the
 * second. */
static const double SMALLEST_WHOLE_SCALE = 6;
static const double ALWAYS_LEGIBLE_SCALE = 11;
static const double SMALLEST_BARE_SCALE = 4;
static const double SCALE_STEP = 0.5;

/* Numbers and doors do not shrink with the map, and so count toward its crowding by themselves. */
static const double AREA_CLUTTER_SQUARE_POINTS = 260;

static const double LARGEST_PAGE_POINTS = LIMIT_PAGE_INCHES * 72.0;

/* A few numbers may lie tight against a wall or a prop before a map is cut into sheets. */
enum { CRAMPED_ROOMS_BORNE = 4, MOST_FLOORS_SAMPLED = 200 };
static const double NUMBER_HEIGHT_POINTS = 7;

static bool is_too_cramped(const Plan *plan, double scale)
{
    int32_t cramped = 0;
    for (guint i = 0; i < plan->floors->len && cramped <= CRAMPED_ROOMS_BORNE;
         i += 1 + plan->floors->len / MOST_FLOORS_SAMPLED) {
        const Area *area = g_array_index(plan->floors, Floor, i).area;
        if (!area->number)
            continue;
        const Size size = {(int32_t)(smallest_number_width(area) / scale * SQUARE),
                           (int32_t)(NUMBER_HEIGHT_POINTS / scale * SQUARE)};
        Point place = area_heart(area);
        cramped += !label_find_room(area, size, &place);
    }
    return cramped > CRAMPED_ROOMS_BORNE;
}

double legible_scale(const Plan *plan)
{
    double scale = ALWAYS_LEGIBLE_SCALE;
    while (scale > SMALLEST_WHOLE_SCALE && !is_too_cramped(plan, scale - SCALE_STEP))
        scale -= SCALE_STEP;
    return scale;
}

MapSpec subject_spec(const Subject *subject, double scale)
{
    return (MapSpec){.plan = subject->plan,
                     .style = subject->packet->style,
                     .typesetter = subject->packet->typesetter,
                     .scale = scale,
                     .threads = subject->packet->settings->threads,
                     .numbers = subject->for_game_master,
                     .codes = subject->for_game_master && subject->packet->settings->codes};
}

MapSpec subject_spec_on_paper(const Subject *subject, double scale, Vec sheet, guint sheets)
{
    double length = 0;
    EACH_VALUE (const Line, wall, subject->plan->walls)
        for (uint32_t i = 0; i < line_segment_count(wall); i++)
            length += vec_length(vec_subtract(line_point(wall, i + 1), wall->points[i]));
    MapSpec spec = subject_spec(subject, scale);
    spec.crowding = (length * scale * scale + AREA_CLUTTER_SQUARE_POINTS * subject->plan->floors->len)
                    / (sheet.x * sheet.y * MAX(1, sheets));
    return spec;
}

Symbols subject_symbols(const Subject *subject, Box squares)
{
    const MapSpec map = subject_spec(subject, 1);
    return symbols_in(&map, squares);
}

SurroundSpec subject_surround(const Subject *subject)
{
    const Dungeon *dungeon = subject->packet->dungeon;
    return (SurroundSpec){.title = dungeon->title,
                          .subtitle = subject->name,
                          .scaled = true,
                          .recipe = subject->for_game_master ? &dungeon->recipe : NULL,
                          .squares = box_grown(subject->plan->bounds, map_margin(subject->packet->style)),
                          .plan = subject->plan};
}

static void paint_map(Canvas *canvas, void *data)
{
    const MapPage *map = data;
    const bool windowed = box_width(map->window) > 0;
    if (windowed) {
        canvas_push_clip(canvas, map->window);
        field_draw(map->style, canvas, map->window);
    } else {
        surround_draw_field(map->surround, canvas);
    }
    map_art_draw(map->art, canvas, map->projection.origin);
    if (windowed)
        canvas_pop_clip(canvas);
    if (map->overlay)
        map->overlay(canvas, map->projection, surround_lettering(map->surround), map->overlay_data);
    if (map->surround)
        surround_draw(map->surround, canvas);
}

static void free_map(void *data)
{
    MapPage *map = data;
    surround_free(map->surround);
    map_art_free(map->art);
    if (map->free_overlay_data)
        map->free_overlay_data(map->overlay_data);
    g_free(map);
}

Page *add_map_page(const Packet *packet, MapPage map, Vec size)
{
    map.art = map_art_ref(map.art);
    map.style = packet->style;
    Page *page = document_add_page(packet->document, size, paint_map, g_memdup2(&map, sizeof map), free_map);
    page->square = map.projection.scale;
    return page;
}

static Page *add_bare_page(const Subject *subject)
{
    const PrintSettings *settings = subject->packet->settings;
    const Box squares = map_crop(subject->plan, subject->packet->style);
    const Vec extent = {box_width(squares), box_height(squares)};
    const double scale = settings->width > 0
                             ? settings->width / extent.x
                             : MIN(MAP_NATURAL_SCALE, LARGEST_PAGE_POINTS / MAX(extent.x, extent.y));
    if (scale < SMALLEST_BARE_SCALE && subject->for_game_master)
        document_warn(subject->packet->document,
                      "the numbers crowd their rooms at this width; %.0f mm would hold them",
                      ceil(extent.x * SMALLEST_BARE_SCALE * 25.4 / 72));
    const Vec size = vec_scale(extent, scale);
    const MapSpec spec = subject_spec(subject, scale);
    g_autoptr(MapArt) art = map_art_new(&spec);
    const Projection projection = {scale, vec_scale((Vec){-squares.left, -squares.top}, scale)};
    return add_map_page(subject->packet,
                        (MapPage){.art = art, .projection = projection, .window = {0, 0, size.x, size.y}},
                        size);
}

/* NULL when the level cannot be read on one sheet. */
static Page *add_whole_page(const Subject *subject)
{
    SurroundSpec spec = subject_surround(subject);
    spec.symbols = subject_symbols(subject, spec.squares);
    spec.furniture = true;
    g_autoptr(Surround) surround = surround_new(subject->packet, &spec);
    const Projection projection = surround_projection(surround);
    if (projection.scale < ALWAYS_LEGIBLE_SCALE && projection.scale < legible_scale(subject->plan))
        return NULL;
    const Vec size = surround_page_size(surround);
    const MapSpec map = subject_spec_on_paper(subject, projection.scale, size, 1);
    g_autoptr(MapArt) art = map_art_new(&map);
    return add_map_page(subject->packet,
                        (MapPage){.surround = g_steal_pointer(&surround),
                                  .art = art,
                                  .projection = projection,
                                  .window = BOX_EMPTY},
                        size);
}

static void add_level(const Subject *subject)
{
    const GPtrArray *pages = subject->packet->document->pages;
    const guint first = pages->len;
    if (subject->packet->settings->bare)
        add_bare_page(subject);
    else if (subject->plan->level->zones->len > 1 || !add_whole_page(subject))
        add_zone_sheets(subject);
    page_add_bookmark(pages->pdata[first], subject->name ? subject->name : "Map", 0, false, (Vec){0, 0});
}

static void add_levels(const Packet *packet, bool for_game_master)
{
    EACH (const Plan, plan, packet->plans) {
        g_autofree char *name = NULL;
        if (packet->plans->len > 1 || plan->level->number > 1)
            name =
                g_strdup_printf(for_game_master ? "Level %d" : "Players’ map, level %d", plan->level->number);
        else if (!for_game_master)
            name = g_strdup("Players’ map");
        add_level(&(Subject){packet, plan, for_game_master, name});
    }
}

bool add_map_pages(const Packet *packet, G_GNUC_UNUSED GError **error)
{
    add_levels(packet, true);
    if (packet->plans->len > 1 && !packet->settings->bare)
        add_side_view(packet);
    return true;
}

bool add_player_pages(const Packet *packet, G_GNUC_UNUSED GError **error)
{
    add_levels(packet, false);
    return true;
}
