#include "draw/map.h"

#include "draw/map/art.h"
#include "draw/map/captions.h"
#include "draw/map/doors.h"
#include "draw/map/labels.h"
#include "draw/map/rock.h"
#include "draw/map/terrain.h"
#include "draw/map/walls.h"

/* In points a square. Below it a door is a blot, and the gap says more. */
static const double SMALLEST_SCALE_WITH_DOORS = 2.5;

struct MapArt {
    MapSpec spec;
    Walls *walls;
    GArray *doorways;
    Rock *rock; /* NULL where it is left blank */
    Shores *shores;
    FloorLabel *labels; /* NULL where there are no numbers */
    GArray *captions;   /* likewise */
};

Projection projection_fit(Box squares, Box frame)
{
    const double scale = MIN(box_width(frame) / box_width(squares), box_height(frame) / box_height(squares));
    return (Projection){scale, vec_subtract(box_centre(frame), vec_scale(box_centre(squares), scale))};
}

MapArt *map_art_new(const MapSpec *spec)
{
    MapArt *art = g_rc_box_new0(MapArt);
    art->spec = *spec;
    art->walls = walls_new(spec->plan);
    art->doorways = doorways_new(spec->plan, spec->numbers);
    if (!spec->thumbnail && spec->style->rock != ROCK_BLANK)
        art->rock = rock_new(spec, art->doorways);
    if (!spec->thumbnail)
        art->shores = shores_new(spec->plan, spec->style);
    if (spec->numbers)
        art->labels = labels_new(spec);
    if (spec->numbers && !spec->thumbnail)
        art->captions = captions_new(spec, art->labels);
    return art;
}

MapArt *map_art_ref(MapArt *art)
{
    return g_rc_box_acquire(art);
}

static void clear_art(void *data)
{
    MapArt *art = data;
    walls_free(art->walls);
    g_free(art->labels);
    g_array_unref(art->doorways);
    g_clear_pointer(&art->rock, rock_free);
    g_clear_pointer(&art->shores, shores_free);
    g_clear_pointer(&art->captions, g_array_unref);
}

void map_art_free(MapArt *art)
{
    if (art)
        g_rc_box_release_full(art, clear_art);
}

static bool marks_rock(const Style *style)
{
    return style->rock != ROCK_BLANK || colour_shows(style->band);
}

/* A thumbnail has no hatching, and its band is darker to stand for it. */
static Colour band_colour(const MapSpec *spec)
{
    const Colour band = spec->style->band;
    const double kept = spec->thumbnail && spec->style->rock != ROCK_BLANK && colour_shows(band) ? 0.8 : 1;
    return (Colour){band.red * kept, band.green * kept, band.blue * kept};
}

void map_art_draw(MapArt *art, Canvas *canvas, Vec origin)
{
    const MapSpec *spec = &art->spec;
    const Plan *plan = spec->plan;
    Easel easel = easel_new(canvas, spec->style, (Projection){spec->scale, origin});
    easel.weights = weights_lightened(easel.weights, spec->style, spec->crowding);
    const Doorway *doorways = (const Doorway *)art->doorways->data;

    draw_band(&easel, art->walls, band_colour(spec));
    if (art->rock)
        draw_rock(&easel, art->rock);
    canvas_release_layer(canvas, LAYER_HATCHING);
    if (marks_rock(spec->style))
        draw_ways_out(&easel, doorways, art->doorways->len);
    draw_floors(&easel, spec);
    if (!spec->thumbnail) {
        draw_terrain(&easel, art->shores, TERRAIN_WATER);
        draw_shadows(&easel, art->walls, plan);
        draw_shores(&easel, art->shores, TERRAIN_WATER);
        canvas_release_layer(canvas, LAYER_FLOOR);
        draw_grid(&easel, plan, spec->subgrid > 0 ? spec->subgrid : 1);
        canvas_release_layer(canvas, LAYER_GRID);

        draw_terrain(&easel, art->shores, TERRAIN_CHASM);
        draw_shores(&easel, art->shores, TERRAIN_CHASM);
        draw_wear(&easel, plan);
        draw_furniture(&easel, plan, false);
    }
    draw_walls(&easel, art->walls);
    draw_secret_walls(&easel, doorways, art->doorways->len);
    if (spec->scale >= SMALLEST_SCALE_WITH_DOORS)
        draw_doorways(&easel, doorways, art->doorways->len);
    if (!spec->thumbnail)
        draw_furniture(&easel, plan, true);
    if (art->captions)
        draw_captions(&easel, spec->typesetter, art->captions);
    if (art->labels)
        draw_labels(&easel, spec, art->labels);
}

double map_margin(const Style *style)
{
    const double stray = style->rock == ROCK_HATCHED ? 4 * style->hatch_spacing : 0;

    return MAX(ENTRANCE_ARROW_REACH, marks_rock(style) ? style->band_width + stray : 0);
}

Box map_crop(const Plan *plan, const Style *style)
{
    const Box inked = box_grown(plan->bounds, map_margin(style) - 1e-6);
    return (Box){floor(inked.left), floor(inked.top), ceil(inked.right), ceil(inked.bottom)};
}
