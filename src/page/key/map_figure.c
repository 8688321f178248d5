#include "page/key/map_figure.h"

#include "draw/map/labels.h"

static const double CAPTION_PT = 13, CAPTION_TYPE_PT = 8;
static const double OUTLINE_WALL_SQUARES = 0.11;
static const double THUMBNAIL_MARGIN_SQUARES = 1;

/* From one room to the next, in the widths of their numbers. */
static const double LEAST_NUMBER_PITCH = 2;

Spread spread_fit(const GPtrArray *plans, Box box, double margin, double largest_scale)
{
    Vec squares = {1, 1};
    EACH (const Plan, plan, plans)
        squares = (Vec){fmax(squares.x, box_width(plan->bounds) + 2 * margin),
                        fmax(squares.y, box_height(plan->bounds) + 2 * margin)};
    Spread spread = {.plans = plans, .across = 1, .caption = plans->len > 1 ? CAPTION_PT : 0};
    for (uint32_t across = 1; across <= plans->len; across++) {
        const double down = ceil((double)plans->len / across);
        const double scale =
            fmin(box_width(box) / across / squares.x, (box_height(box) / down - spread.caption) / squares.y);
        if (scale > spread.scale) {
            spread.scale = scale;
            spread.across = across;
        }
    }
    spread.scale = fmin(spread.scale, largest_scale);
    spread.cell = (Vec){squares.x * spread.scale, squares.y * spread.scale + spread.caption};
    spread.bounds = (Box){box.left, box.top, box.left + spread.across * spread.cell.x,
                          box.top + ceil((double)plans->len / spread.across) * spread.cell.y};
    return spread;
}

Spread spread_of_thumbnails(const GPtrArray *plans, Box box)
{
    return spread_fit(plans, box, THUMBNAIL_MARGIN_SQUARES, LARGEST_THUMBNAIL_SCALE);
}

void spread_move(Spread *spread, Vec by)
{
    const Box from = spread->bounds;
    spread->bounds = (Box){from.left + by.x, from.top + by.y, from.right + by.x, from.bottom + by.y};
}

static Box spread_cell(const Spread *spread, uint32_t level)
{
    const uint32_t row = level / spread->across;
    const double left = spread->bounds.left + spread->cell.x * (level % spread->across);
    const double top = spread->bounds.top + spread->cell.y * row;
    return (Box){left, top, left + spread->cell.x, top + spread->cell.y};
}

Projection spread_projection(const Spread *spread, uint32_t level)
{
    const Plan *plan = spread->plans->pdata[level];
    Box cell = spread_cell(spread, level);
    cell.top += spread->caption;
    const Vec middle = vec_scale(box_centre(plan->bounds), spread->scale);
    return (Projection){spread->scale, vec_subtract(box_centre(cell), middle)};
}

static void draw_caption(Canvas *canvas, const MapFigure *figure, const Plan *plan, Box cell)
{
    g_autofree char *text = g_strdup_printf("Level %d", plan->level->number);
    const Label label = {
        .text = text,
        .font = {FONT_SANS, CAPTION_TYPE_PT, .bold = true},
        .at = {box_centre(cell).x, cell.top + CAPTION_PT / 2},
        .anchor = ANCHOR_CENTRE,
    };
    label_draw(canvas, LAYER_TEXT, figure->spec.typesetter, &label);
}

/* The art is made afresh and dropped, so that a long key holds none. */
void map_figure_draw(const MapFigure *figure, Canvas *canvas)
{
    MapSpec spec = figure->spec;
    spec.style = &figure->style;
    spec.scale = figure->spread.scale;
    EACH (const Plan, plan, figure->spread.plans) {
        spec.plan = plan;
        g_autoptr(MapArt) art = map_art_new(&spec);
        map_art_draw(art, canvas, spread_projection(&figure->spread, plan_index).origin);
        if (figure->spread.caption > 0)
            draw_caption(canvas, figure, plan, spread_cell(&figure->spread, plan_index));
    }
}

static void paint_map(Canvas *canvas, G_GNUC_UNUSED Box box, void *figure)
{
    map_figure_draw(figure, canvas);
}

void flow_place_map(Flow *flow, MapFigure figure)
{
    flow_place_figure(flow, box_grown(figure.spread.bounds, CAPTION_PT),
                      (Figure){paint_map, g_memdup2(&figure, sizeof figure), g_free});
}

Style outline_style(const Style *style)
{
    Style outline = *style;
    outline.ink = COLOUR_BLACK;
    outline.band = outline.field = outline.shadow = COLOUR_WHITE;
    outline.rock = ROCK_BLANK;
    outline.grid = GRID_NONE;
    outline.numbers = NUMBERS_HALO;
    outline.wall_width = OUTLINE_WALL_SQUARES;
    outline.wear = 0;
    return outline;
}

/* Caves are large and lie far apart, so they can be numbered at a scale where built rooms cannot. */
static bool has_room_for_numbers(const Spread *spread)
{
    if (spread->scale >= LEAST_NUMBERED_SCALE)
        return true;
    EACH (const Plan, plan, spread->plans) {
        double wanted = 0;
        EACH (const Area, area, plan->level->areas)
            wanted += area->number ? pow(LEAST_NUMBER_PITCH * smallest_number_width(area), 2) : 0;
        if (wanted > box_width(plan->bounds) * box_height(plan->bounds) * pow(spread->scale, 2))
            return false;
    }
    return true;
}

MapFigure thumbnail_figure(const GPtrArray *plans, Box box, MapSpec spec, const Style *style)
{
    Spread spread = spread_of_thumbnails(plans, box);
    spread_move(&spread, vec_subtract(box_centre(box), box_centre(spread.bounds)));
    spec.thumbnail = true;
    spec.numbers = has_room_for_numbers(&spread);
    return (MapFigure){spread, spec, outline_style(style)};
}
