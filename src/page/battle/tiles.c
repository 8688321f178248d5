/* A level at true scale, on sheets that overlap and are stuck together. */
#include "page/battle/stationery.h"
#include "page/battle/tiling.h"

static const double OVERLAP_POINTS = 10 * POINTS_A_MILLIMETRE;
static const double NEIGHBOUR_PITCH_POINTS = 26;

/* One level's sheets. */
typedef struct {
    const Packet *packet;
    MapSpec spec;
    MapArt *art;
    GArray *tiles;
} Mosaic;

typedef struct {
    const Mosaic *mosaic;
    const Tile *tile;
    Sheet paper;
    GPtrArray *neighbours[COMPASS_POINTS]; /* Tile, in order along each of the four sides */
} TileSheet;

static void mosaic_free(void *data)
{
    Mosaic *mosaic = data;
    map_art_free(mosaic->art);
    g_array_unref(mosaic->tiles);
    g_free(mosaic);
}

static void tile_sheet_free(void *data)
{
    TileSheet *sheet = data;
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2)
        g_ptr_array_unref(sheet->neighbours[side]);
    g_free(sheet);
}

/* Where the map shows. */
static Box window_of(Sheet paper)
{
    return box_grown(paper.frame, -STRIP_POINTS);
}

/* As in a spreadsheet: columns by letter, rows by number. */
static char *tile_name(const Tile *tile)
{
    g_autofree char *letters = letters_for(tile->place.x, 'A');
    return g_strdup_printf("%s%d", letters, tile->place.y + 1);
}

static char *sheet_name(const TileSheet *sheet)
{
    g_autofree char *name = tile_name(sheet->tile);
    return sheet->mosaic->packet->plans->len > 1
               ? g_strdup_printf("Level %d, %s", sheet->mosaic->spec.plan->level->number, name)
               : g_strconcat("Sheet ", name, NULL);
}

/* Sheets that meet only at a corner are not neighbours. */
static bool lies_beside(Box box, Box other, Compass side)
{
    const Point out = compass_step(side);
    const Vec shared = {MIN(box.right, other.right) - MAX(box.left, other.left),
                        MIN(box.bottom, other.bottom) - MAX(box.top, other.top)};
    const Vec offset = vec_subtract(box_centre(other), box_centre(box));
    return out.x * offset.x + out.y * offset.y > 0 && fabs((out.x ? shared.x : shared.y) - OVERLAP_POINTS) < 1
           && (out.x ? shared.y : shared.x) > OVERLAP_POINTS + 1;
}

/* A mark in the strip on one side, `along` from the window's top left. */
static void add_mark(cairo_t *cr, Box window, Compass side, double along, double length)
{
    const Point out = compass_step(side);
    const double gap = 1;
    const Vec edge = out.x ? (Vec){out.x > 0 ? window.right : window.left, window.top + along}
                           : (Vec){window.left + along, out.y > 0 ? window.bottom : window.top};
    cairo_move_to(cr, edge.x + out.x * gap, edge.y + out.y * gap);
    cairo_rel_line_to(cr, out.x * (length - gap), out.y * (length - gap));
}

/* Where the cut edges of the sheets laid on this side will come. */
static void add_landing_marks(cairo_t *cr, const TileSheet *sheet, Compass side)
{
    const Box window = window_of(sheet->paper);
    const bool east = side == EAST;
    const double edge = (east ? box_width(window) : box_height(window)) - OVERLAP_POINTS;
    EACH (const Tile, next, sheet->neighbours[side]) {
        const double corner =
            east ? next->shown.top - sheet->tile->shown.top : next->shown.left - sheet->tile->shown.left;
        if (corner > 1)
            add_mark(cr, window, side, corner, east ? STRIP_POINTS : STRIP_POINTS / 2);
        if (next_index == 0) {
            add_mark(cr, window, east ? NORTH : WEST, edge, STRIP_POINTS);
            add_mark(cr, window, east ? SOUTH : EAST, edge, STRIP_POINTS);
        }
    }
}

static void draw_marks(Canvas *canvas, const TileSheet *sheet)
{
    const Box window = window_of(sheet->paper);
    cairo_t *cr = hairline(canvas, COLOUR_BLACK);
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2) {
        add_mark(cr, window, side, 0, STRIP_POINTS);
        add_mark(cr, window, side, compass_step(side).x ? box_height(window) : box_width(window),
                 STRIP_POINTS);
    }
    cairo_stroke(cr);
    cairo_set_dash(cr, (const double[]){1.1}, 1, 0);
    add_landing_marks(cr, sheet, EAST);
    add_landing_marks(cr, sheet, SOUTH);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

/* Its name beside an arrow, `along` from the middle of the edge that it joins. */
static void draw_neighbour(Canvas *canvas, const TileSheet *sheet, const Tile *next, Compass side,
                           double along)
{
    const Box window = window_of(sheet->paper);
    const Point out = compass_step(side);
    const Vec offset = {out.x ? out.x * (box_width(window) + STRIP_POINTS + 1) / 2 : along,
                        out.y ? out.y * (box_height(window) + STRIP_POINTS + 1) / 2 : along};
    const Vec at = vec_add(box_centre(window), offset);
    const cairo_matrix_t placement =
        out.x ? (cairo_matrix_t){0, out.x, -out.x, 0, at.x, at.y} : (cairo_matrix_t){1, 0, 0, 1, at.x, at.y};
    canvas_push_placed(canvas, &placement,
                       (Box){-NEIGHBOUR_PITCH_POINTS, -STRIP_POINTS, NEIGHBOUR_PITCH_POINTS, STRIP_POINTS});
    const double tip = side == SOUTH ? 2.2 : -2.2;
    cairo_t *cr = hairline(canvas, COLOUR_BLACK);
    cairo_move_to(cr, -4.5, tip);
    cairo_line_to(cr, -7.2, -tip);
    cairo_line_to(cr, -1.8, -tip);
    cairo_fill(cr);
    g_autofree char *name = tile_name(next);
    const Label label = margin_note(name, (Vec){0, 0}, ANCHOR_LEFT);
    label_draw(canvas, LAYER_TEXT, sheet->mosaic->packet->typesetter, &label);
    canvas_pop_clip(canvas);
}

static void paint_sheet(Canvas *canvas, void *data)
{
    const TileSheet *sheet = data;
    const Mosaic *mosaic = sheet->mosaic;
    const Box window = window_of(sheet->paper);
    canvas_push_clip(canvas, window);
    map_art_draw(mosaic->art, canvas,
                 (Vec){window.left - sheet->tile->shown.left, window.top - sheet->tile->shown.top});
    canvas_pop_clip(canvas);

    draw_marks(canvas, sheet);
    g_autofree char *name = sheet_name(sheet);
    const Box rest = draw_foot(canvas, mosaic->packet, sheet->paper.frame, name);
    /* On small paper the ruler reaches the middle of the foot. */
    const double foot =
        MIN(box_centre(window).x, rest.right - NEIGHBOUR_PITCH_POINTS * sheet->neighbours[SOUTH]->len / 2);
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2) {
        const GPtrArray *neighbours = sheet->neighbours[side];
        const double middle = side == SOUTH ? foot - box_centre(window).x : 0;
        EACH (const Tile, next, neighbours)
            draw_neighbour(canvas, sheet, next, side,
                           middle + (next_index - (neighbours->len - 1) / 2.0) * NEIGHBOUR_PITCH_POINTS);
    }
    const Label title = margin_note(mosaic->packet->document->title, (Vec){rest.left, rest.top}, ANCHOR_LEFT);
    draw_note_within(canvas, mosaic->packet->typesetter, title, foot - NEIGHBOUR_PITCH_POINTS - rest.left);
}

static Mosaic *mosaic_new(const Packet *packet, const Plan *plan)
{
    Mosaic *mosaic = document_keep(packet->document, g_new(Mosaic, 1), mosaic_free);
    *mosaic = (Mosaic){.packet = packet, .spec = battle_spec(packet, plan)};
    const Box window = window_of(battle_sheet_for(packet->settings, false));
    mosaic->tiles = tiling_find(&mosaic->spec, (Vec){box_width(window), box_height(window)},
                                packet->settings->orientation == ORIENTATION_TO_SUIT, OVERLAP_POINTS);
    return mosaic;
}

static void add_sheet(const Mosaic *mosaic, const Tile *tile)
{
    TileSheet *sheet = g_new(TileSheet, 1);
    const bool wide = box_width(tile->shown) > box_height(tile->shown);
    *sheet = (TileSheet){
        .mosaic = mosaic, .tile = tile, .paper = battle_sheet_for(mosaic->packet->settings, wide)};
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2) {
        sheet->neighbours[side] = g_ptr_array_new();
        EACH_VALUE (Tile, other, mosaic->tiles)
            if (lies_beside(tile->shown, other->shown, side))
                g_ptr_array_add(sheet->neighbours[side], other);
    }
    Page *page =
        document_add_page(mosaic->packet->document, sheet->paper.size, paint_sheet, sheet, tile_sheet_free);
    page->square = mosaic->spec.scale;
    page->true_scale = true;
    g_autofree char *name = sheet_name(sheet);
    page_add_bookmark(page, name, 0, true, (Vec){0, 0});
}

static void add_mosaic(Mosaic *mosaic)
{
    const GArray *tiles = mosaic->tiles;
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(ChartMark));
    EACH_VALUE (const Tile, tile, tiles) {
        const Box share = box_grown(tile->shown, -OVERLAP_POINTS / 2);
        ChartMark mark = {.squares = projection_squares((Projection){.scale = mosaic->spec.scale}, share)};
        mark.tag = box_centre(mark.squares);
        g_autofree char *name = tile_name(tile);
        g_strlcpy(mark.name, name, sizeof mark.name);
        g_array_append_val(marks, mark);
    }
    g_autofree char *advice =
        tiles->len == 1
            ? g_strdup("The map is on one sheet.")
            : g_strdup_printf("Cut the top and left edges of the %u sheets along the solid marks, and any "
                              "other edge that would hide the map. Lay them in the order printed, each cut "
                              "edge on its neighbour’s dotted marks, so that they overlap by 10 mm.",
                              tiles->len);
    add_chart(mosaic->packet, mosaic->spec.plan, marks, true, advice);
    mosaic->art = map_art_new(&mosaic->spec);
    EACH_VALUE (const Tile, tile, tiles)
        add_sheet(mosaic, tile);
}

bool add_battle_pages(const Packet *packet, GError **error)
{
    if (!check_floor_fits(packet, error))
        return false;
    g_autoptr(GPtrArray) mosaics = g_ptr_array_new();
    guint count = 0;
    EACH (const Plan, plan, packet->plans) {
        Mosaic *mosaic = mosaic_new(packet, plan);
        count += mosaic->tiles->len;
        if (count > MOST_BATTLE_SHEETS)
            return fail_too_many_sheets(error);
        if (mosaic->tiles->len > 0)
            g_ptr_array_add(mosaics, mosaic);
    }
    EACH (Mosaic, mosaic, mosaics)
        add_mosaic(mosaic);
    return true;
}
