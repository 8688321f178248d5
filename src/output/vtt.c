#include "output/vtt.h"

#include "output/output.h"
#include "output/vtt_walls.h"
#include "page/packet.h"
#include "plan/view.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* Many graphics cards hold no larger picture, so a large level gets fewer pixels to a square. */
enum { USUAL_PIXELS_A_SQUARE = 100, LEAST_PIXELS_A_SQUARE = 10, USUAL_MOST_PIXELS = 8192 };
enum { COLUMN_SIDES = 8, SIGNIFICANT_DIGITS = 7 };

static const struct {
    PropKind kind;
    double feet;
    const char *colour; /* alpha, red, green, blue */
} LIGHTS[] = {
    {PROP_BRAZIER, 30, "ffffb366"},  {PROP_HEARTH, 30, "ffffa04d"},      {PROP_FORGE, 20, "ffff7a33"},
    {PROP_CAMPFIRE, 40, "ffffa04d"}, {PROP_CANDELABRUM, 15, "ffffdca8"},
};

typedef struct {
    const Plan *plan;
    Box squares; /* whole ones: what the picture shows */
    MapArt *art;
} Scene;

static json_t *point_json(const Scene *scene, Vec at)
{
    return json_pack("{sfsf}", "x", round((at.x - scene->squares.left) * 1e3) / 1e3, "y",
                     round((at.y - scene->squares.top) * 1e3) / 1e3);
}

static json_t *walls_json(const Scene *scene, int32_t pixels)
{
    json_t *walls = json_array();
    g_autoptr(GArray) lines = vtt_merged_walls(scene->plan, 0.4 / pixels);
    EACH_VALUE (const Line, line, lines) {
        json_t *points = json_array();
        for (uint32_t i = 0; i < line->count; i++)
            json_array_append_new(points, point_json(scene, line->points[i]));
        json_array_append_new(walls, points);
    }
    return walls;
}

static json_t *portals_json(const Scene *scene)
{
    json_t *portals = json_array();
    EACH (const Portal, portal, scene->plan->level->portals) {
        if (portal->kind == PORTAL_OPENING || portal->kind == PORTAL_ARCH)
            continue;
        const Vec from = vec_from_point(portal->ends[0]);
        const Vec to = vec_from_point(portal->ends[1]);
        json_array_append_new(
            portals, json_pack("{sos[oo]sfsbsb}", "position", point_json(scene, vec_between(from, to, 0.5)),
                               "bounds", point_json(scene, from), point_json(scene, to), "rotation",
                               atan2(to.y - from.y, to.x - from.x), "closed", 1, "freestanding", 0));
    }
    return portals;
}

static void add_light(json_t *lights, const Scene *scene, const Prop *prop)
{
    const double feet_a_square = scene->plan->dungeon->square == SQUARE_10_FEET ? 10 : 5;
    for (size_t i = 0; i < G_N_ELEMENTS(LIGHTS); i++)
        if (LIGHTS[i].kind == prop->kind)
            json_array_append_new(lights, json_pack("{sosfsfsssb}", "position",
                                                    point_json(scene, vec_from_point(prop->centre)), "range",
                                                    LIGHTS[i].feet / feet_a_square, "intensity", 1.0, "color",
                                                    LIGHTS[i].colour, "shadows", 1));
}

static json_t *column_json(const Scene *scene, const Prop *column)
{
    const double radius = MIN(column->size.width, column->size.height) / 2.0 / SQUARE;
    json_t *ring = json_array();
    for (int corner = 0; corner <= COLUMN_SIDES; corner++) {
        const double angle = 2 * G_PI * (corner % COLUMN_SIDES) / COLUMN_SIDES;
        const Vec out = {radius * cos(angle), radius * sin(angle)};
        json_array_append_new(ring, point_json(scene, vec_add(vec_from_point(column->centre), out)));
    }
    return ring;
}

static GBytes *scene_file(const Scene *scene, int32_t pixels, GBytes *picture)
{
    json_t *lights = json_array();
    json_t *columns = json_array();
    EACH (const Area, area, scene->plan->level->areas)
        EACH_VALUE (const Prop, prop, area->props) {
            add_light(lights, scene, prop);
            if (prop->kind == PROP_COLUMN)
                json_array_append_new(columns, column_json(scene, prop));
        }
    g_autofree char *image = g_base64_encode(g_bytes_get_data(picture, NULL), g_bytes_get_size(picture));
    json_t *resolution = json_pack("{s{sisi}s{sisi}si}", "map_origin", "x", 0, "y", 0, "map_size", "x",
                                   (int)box_width(scene->squares), "y", (int)box_height(scene->squares),
                                   "pixels_per_grid", pixels);
    json_t *root =
        json_pack("{sfsosososos{sbss}soso}", "format", 0.3, "resolution", resolution, "line_of_sight",
                  walls_json(scene, pixels), "objects_line_of_sight", columns, "portals", portals_json(scene),
                  "environment", "baked_lighting", 0, "ambient_light", "ffffffff", "lights", lights, "image",
                  json_string_nocheck(image));
    char *text = json_dumps(root, JSON_COMPACT | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    json_decref(root);
    return g_bytes_new_with_free_func(text, strlen(text), free, text);
}

static void paint_scene(Canvas *canvas, void *data)
{
    const Scene *scene = data;
    map_art_draw(scene->art, canvas,
                 vec_scale((Vec){scene->squares.left, scene->squares.top}, -MAP_NATURAL_SCALE));
}

static GBytes *level_file(const Press *press, const Plan *plan, GError **error)
{
    g_autoptr(MapArt) art = map_art_new(&(MapSpec){.plan = plan,
                                                   .style = press->style,
                                                   .typesetter = press->typesetter,
                                                   .scale = MAP_NATURAL_SCALE,
                                                   .threads = press->settings->threads});
    Scene scene = {plan, map_crop(plan, press->style), art};
    const Vec squares = {box_width(scene.squares), box_height(scene.squares)};
    PrintSettings settings = {.px_per_square = press->settings->px_per_square,
                              .transparent = press->settings->transparent};
    if (!settings.px_per_square)
        settings.px_per_square = (int32_t)CLAMP(USUAL_MOST_PIXELS / MAX(squares.x, squares.y),
                                                LEAST_PIXELS_A_SQUARE, USUAL_PIXELS_A_SQUARE);
    const Page page = {.size = vec_scale(squares, MAP_NATURAL_SCALE),
                       .paint = paint_scene,
                       .data = &scene,
                       .square = MAP_NATURAL_SCALE};
    g_autoptr(GBytes) picture = png_write(&page, &settings, error);
    return picture ? scene_file(&scene, settings.px_per_square, picture) : NULL;
}

GPtrArray *vtt_write(const Press *press, const Dungeon *dungeon, GError **error)
{
    g_autoptr(GArray) revealed = NULL;
    if (!revealed_rooms(dungeon, press->settings, &revealed, error))
        return NULL;
    g_autoptr(Dungeon) view = view_with_hidden_rooms(dungeon, revealed);
    view->entrance = NO_ID; /* its arrow is a mark for paper */
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    EACH (const Level, level, view->levels) {
        g_autoptr(Plan) plan = plan_new(view, level);
        GBytes *file = level_file(press, plan, error);
        if (!file)
            return NULL;
        g_ptr_array_add(files, file);
    }
    return g_steal_pointer(&files);
}
