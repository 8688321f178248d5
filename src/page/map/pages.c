/* The map pages, for the game master and for the players. */
#include "page/packet.h"

typedef struct {
    MapArt *art;
    Vec origin;
} PlacedMap;

static void paint_map(Canvas *canvas, void *data)
{
    PlacedMap *map = data;
    map_art_draw(map->art, canvas, map->origin);
}

static void free_map(void *data)
{
    map_art_free(((PlacedMap *)data)->art);
    g_free(data);
}

static bool add_pages(const Packet *packet, bool numbers)
{
    EACH (const Plan, plan, packet->plans) {
        const Box squares = box_grown(plan->bounds, ceil(map_margin(packet->style)));
        Sheet sheet = sheet_for(packet->settings, box_width(squares) > box_height(squares));
        if (packet->settings->bare) {
            sheet.size = vec_scale((Vec){box_width(squares), box_height(squares)}, MAP_NATURAL_SCALE);
            sheet.frame = (Box){0, 0, sheet.size.x, sheet.size.y};
        }
        const Projection projection = projection_fit(squares, sheet.frame);
        PlacedMap *map = g_new(PlacedMap, 1);
        map->origin = projection.origin;
        map->art = map_art_new(&(MapSpec){.plan = plan,
                                          .style = packet->style,
                                          .typesetter = packet->typesetter,
                                          .scale = projection.scale,
                                          .numbers = numbers,
                                          .codes = packet->settings->codes});
        document_add_page(packet->document, sheet.size, paint_map, map, free_map)->square = projection.scale;
    }
    return true;
}

bool add_map_pages(const Packet *packet, G_GNUC_UNUSED GError **error)
{
    return add_pages(packet, true);
}

bool add_player_pages(const Packet *packet, G_GNUC_UNUSED GError **error)
{
    return add_pages(packet, false);
}
