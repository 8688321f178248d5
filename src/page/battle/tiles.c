/* A level at true scale, on sheets that overlap and are stuck together. */
#include "page/battle/stationery.h"
#include "page/battle/tiling.h"

static const double OVERLAP_POINTS = 10 * POINTS_A_MILLIMETRE;

/* One level's sheets. */
typedef struct {
    const Packet *packet;
    MapSpec spec;
    MapArt *art;
    Sheet sheet;
    Box window; /* where the map shows on each sheet */
    Tiling tiling;
} Mosaic;

typedef struct {
    const Mosaic *mosaic;
    Point place; /* its column and row */
} Tile;

static void mosaic_free(void *data)
{
    Mosaic *mosaic = data;
    map_art_free(mosaic->art);
    g_free(mosaic->tiling.used);
    g_free(mosaic);
}

/* Named as in a spreadsheet: columns by letter, rows by number. */
static ChartMark tile_mark(const Mosaic *mosaic, Point place)
{
    g_autofree char *letters = letters_for(place.x, 'A');
    ChartMark mark = {0};
    g_snprintf(mark.name, sizeof mark.name, "%s%d", letters, place.y + 1);
    const Tiling *tiling = &mosaic->tiling;
    const Vec corner = vec_add(tiling->first, (Vec){place.x * tiling->step.x, place.y * tiling->step.y});
    const Box shown = {corner.x, corner.y, corner.x + box_width(mosaic->window),
                       corner.y + box_height(mosaic->window)};
    mark.squares = projection_squares((Projection){.scale = mosaic->spec.scale}, shown);
    return mark;
}

static bool has_neighbour(const Tile *tile, Compass side)
{
    const Point place = point_moved(tile->place, side, 1);
    return tiling_uses(&tile->mosaic->tiling, place.x, place.y);
}

/* Marks in the strips at both ends of a line across the window. */
static void mark_line(cairo_t *cr, Box window, double at, bool upright)
{
    for (int end = 0; end < 2; end++) {
        const double edge = upright ? (end ? window.bottom : window.top) : (end ? window.right : window.left);
        const double outward = end ? 1 : -1;
        const double from = edge + outward * 1.5;
        const double to = edge + outward * STRIP_POINTS;
        cairo_move_to(cr, upright ? at : from, upright ? from : at);
        cairo_line_to(cr, upright ? at : to, upright ? to : at);
    }
}

/* Solid marks show where to cut, and dotted ones where the next sheet's cut edge lies. */
static void draw_marks(Canvas *canvas, const Tile *tile)
{
    const Box window = tile->mosaic->window;
    cairo_t *cr = hairline(canvas, COLOUR_BLACK);
    mark_line(cr, window, window.left, true);
    mark_line(cr, window, window.right, true);
    mark_line(cr, window, window.top, false);
    mark_line(cr, window, window.bottom, false);
    cairo_stroke(cr);
    cairo_set_dash(cr, (const double[]){1.1}, 1, 0);
    if (has_neighbour(tile, EAST))
        mark_line(cr, window, window.right - OVERLAP_POINTS, true);
    if (has_neighbour(tile, SOUTH))
        mark_line(cr, window, window.bottom - OVERLAP_POINTS, false);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

/* Its name beside an arrow, along the edge that it joins. */
static void draw_neighbour(Canvas *canvas, const Tile *tile, Compass side)
{
    const Box window = tile->mosaic->window;
    const Point out = compass_step(side);
    const Vec centre = box_centre(window);
    const Vec at = {centre.x + out.x * (box_width(window) + STRIP_POINTS + 1) / 2,
                    centre.y + out.y * (box_height(window) + STRIP_POINTS + 1) / 2};
    const cairo_matrix_t placement =
        out.x ? (cairo_matrix_t){0, out.x, -out.x, 0, at.x, at.y} : (cairo_matrix_t){1, 0, 0, 1, at.x, at.y};
    canvas_push_placed(canvas, &placement, (Box){-50, -STRIP_POINTS, 50, STRIP_POINTS});
    const double tip = side == SOUTH ? 2.2 : -2.2;
    cairo_t *cr = hairline(canvas, COLOUR_BLACK);
    cairo_move_to(cr, -4.5, tip);
    cairo_line_to(cr, -7.2, -tip);
    cairo_line_to(cr, -1.8, -tip);
    cairo_fill(cr);
    const ChartMark mark = tile_mark(tile->mosaic, point_moved(tile->place, side, 1));
    const Label label = margin_note(mark.name, (Vec){0, 0}, ANCHOR_LEFT);
    label_draw(canvas, LAYER_TEXT, tile->mosaic->packet->typesetter, &label);
    canvas_pop_clip(canvas);
}

static char *sheet_name(const Mosaic *mosaic, const ChartMark *mark)
{
    return mosaic->packet->plans->len > 1
               ? g_strdup_printf("Level %d, %s", mosaic->spec.plan->level->number, mark->name)
               : g_strdup_printf("Sheet %s", mark->name);
}

static void paint_tile(Canvas *canvas, void *data)
{
    const Tile *tile = data;
    const Mosaic *mosaic = tile->mosaic;
    const Box window = mosaic->window;
    const ChartMark mark = tile_mark(mosaic, tile->place);
    canvas_push_clip(canvas, window);
    map_art_draw(mosaic->art, canvas,
                 (Vec){window.left - mark.squares.left * mosaic->spec.scale,
                       window.top - mark.squares.top * mosaic->spec.scale});
    canvas_pop_clip(canvas);

    draw_marks(canvas, tile);
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2)
        if (has_neighbour(tile, side))
            draw_neighbour(canvas, tile, side);
    g_autofree char *name = sheet_name(mosaic, &mark);
    const Box rest = draw_foot(canvas, mosaic->packet, mosaic->sheet.frame, name);
    const Label title = margin_note(mosaic->packet->document->title, (Vec){rest.left, rest.top}, ANCHOR_LEFT);
    draw_note_within(canvas, mosaic->packet->typesetter, title, box_centre(window).x - 15 - rest.left);
}

static void try_orientation(Mosaic *mosaic, bool wide)
{
    const Sheet sheet = battle_sheet_for(mosaic->packet->settings, wide);
    const Box window = box_grown(sheet.frame, -STRIP_POINTS);
    const Tiling tiling =
        tiling_find(&mosaic->spec, (Vec){box_width(window), box_height(window)}, OVERLAP_POINTS);
    const bool better = !mosaic->tiling.used || tiling_is_better(&tiling, &mosaic->tiling);
    g_free(better ? mosaic->tiling.used : tiling.used);
    if (!better)
        return;
    mosaic->sheet = sheet;
    mosaic->window = window;
    mosaic->tiling = tiling;
}

static Mosaic *mosaic_new(const Packet *packet, const Plan *plan)
{
    Mosaic *mosaic = document_keep(packet->document, g_new(Mosaic, 1), mosaic_free);
    *mosaic = (Mosaic){.packet = packet, .spec = battle_spec(packet, plan)};
    try_orientation(mosaic, false);
    if (packet->settings->orientation == ORIENTATION_TO_SUIT)
        try_orientation(mosaic, true);
    return mosaic;
}

static void add_tile(const Mosaic *mosaic, Point place, const ChartMark *mark)
{
    Tile *tile = g_new(Tile, 1);
    *tile = (Tile){mosaic, place};
    Page *page = document_add_page(mosaic->packet->document, mosaic->sheet.size, paint_tile, tile, g_free);
    page->square = mosaic->spec.scale;
    page->true_scale = true;
    g_autofree char *name = sheet_name(mosaic, mark);
    page_add_bookmark(page, name, 0, true, (Vec){0, 0});
}

static void add_mosaic(Mosaic *mosaic)
{
    const Tiling *tiling = &mosaic->tiling;
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(ChartMark));
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Point));
    for (Point place = {0, 0}; place.y < tiling->rows; place.y++)
        for (place.x = 0; place.x < tiling->columns; place.x++)
            if (tiling_uses(tiling, place.x, place.y)) {
                g_array_append_vals(marks, (ChartMark[]){tile_mark(mosaic, place)}, 1);
                g_array_append_val(places, place);
            }
    g_autofree char *advice =
        tiling->count == 1
            ? g_strdup("The map is on one sheet.")
            : g_strdup_printf(
                "Cut the top and left edges of the %d sheets along the solid marks. Lay them row by row from "
                "the top left, each cut edge on its neighbour’s dotted marks, so that they overlap by 10 mm.",
                tiling->count);
    add_chart(mosaic->packet, mosaic->spec.plan, marks, true, advice);
    mosaic->art = map_art_new(&mosaic->spec);
    EACH_VALUE (const Point, place, places)
        add_tile(mosaic, *place, &g_array_index(marks, ChartMark, place_index));
}

bool add_battle_pages(const Packet *packet, GError **error)
{
    g_autoptr(GPtrArray) mosaics = g_ptr_array_new();
    int32_t count = 0;
    EACH (const Plan, plan, packet->plans) {
        Mosaic *mosaic = mosaic_new(packet, plan);
        count += mosaic->tiling.count;
        if (count > MOST_BATTLE_SHEETS)
            return fail_too_many_sheets(error);
        if (mosaic->tiling.count > 0)
            g_ptr_array_add(mosaics, mosaic);
    }
    EACH (Mosaic, mosaic, mosaics)
        add_mosaic(mosaic);
    return true;
}
