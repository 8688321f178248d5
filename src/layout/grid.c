#include "layout/grid.h"

#include "base/limit.h"

enum {
    PAGE_HEIGHT_PERCENT = 130,
    BORDER_SQUARES = 8,
    /* No zone is this small, so smaller figures count zones instead of squares. */
    LEAST_ZONE_SQUARES = 10,
    LEAST_PLOT_SQUARES = 12,
    LETTERS = 26,
};

static bool counts_zones(Size zones)
{
    return zones.width < LEAST_ZONE_SQUARES && zones.height < LEAST_ZONE_SQUARES;
}

static int32_t divide_up(int32_t value, int32_t divisor)
{
    return (value + divisor - 1) / divisor;
}

Size grid_for(const Recipe *recipe, int32_t squares_a_room)
{
    if (recipe->grid.width)
        return recipe->grid;
    const int64_t squares = (int64_t)recipe->rooms * squares_a_room;
    const Size zones = recipe->zones;
    const Size shape = zones.width && counts_zones(zones) ? zones : (Size){1, 1};
    const int32_t width =
        integer_root(squares * 100 * shape.width / ((int64_t)PAGE_HEIGHT_PERCENT * shape.height));
    const int32_t height = (int32_t)(squares / MAX(width, 1));
    return (Size){MIN(width + BORDER_SQUARES, LIMIT_SQUARES_A_SIDE),
                  MIN(height + BORDER_SQUARES, LIMIT_SQUARES_A_SIDE)};
}

/* A to Z, then AA. */
static char *zone_name(int32_t index)
{
    GString *name = g_string_new(NULL);
    for (; index >= 0; index = index / LETTERS - 1)
        g_string_prepend_c(name, (char)('A' + index % LETTERS));
    return g_string_free(name, FALSE);
}

/* As many as it takes, but none too small to hold a room. */
static int32_t zones_along(int32_t squares, int32_t asked, bool is_count)
{
    return CLAMP(is_count ? asked : divide_up(squares, asked), 1, MAX(1, squares / LEAST_ZONE_SQUARES));
}

static Point cell_place(int32_t across, int32_t index)
{
    const int32_t row = index / across;
    return (Point){row % 2 ? across - 1 - index % across : index % across, row};
}

Rect grid_cell(Rect region, Size cells, int32_t index)
{
    const Point place = cell_place(cells.width, index);
    const Point first = {region.width * place.x / cells.width, region.height * place.y / cells.height};
    const Point last = {region.width * (place.x + 1) / cells.width,
                        region.height * (place.y + 1) / cells.height};
    return rect_moved(rect_between(first, last), (Point){region.x, region.y});
}

void grid_add_zones(Level *level, const Recipe *recipe)
{
    if (!recipe->zones.width)
        return;
    const Size grid = level->grid;
    const int32_t across = zones_along(grid.width, recipe->zones.width, counts_zones(recipe->zones));
    const int32_t down = zones_along(grid.height, recipe->zones.height, counts_zones(recipe->zones));
    for (int32_t i = 0; i < across * down; i++) {
        const Rect cell = grid_cell((Rect){0, 0, grid.width, grid.height}, (Size){across, down}, i);
        const Zone zone = {zone_name(i), rect_scaled(cell, SQUARE)};
        g_array_append_val(level->zones, zone);
    }
}

Rect zone_squares(const Zone *zone)
{
    const Rect bounds = zone->bounds;
    return (Rect){bounds.x / SQUARE, bounds.y / SQUARE, bounds.width / SQUARE, bounds.height / SQUARE};
}

Rect plot_of(Rect ground, int32_t squares)
{
    const int32_t width =
        MAX(integer_root((int64_t)squares * ground.width / ground.height), LEAST_PLOT_SQUARES);
    const int32_t height = MAX(squares / MIN(width, ground.width), LEAST_PLOT_SQUARES);
    return plot_within(
        (Rect){ground.x + (ground.width - width) / 2, ground.y + (ground.height - height) / 2, width, height},
        ground);
}

Rect plot_within(Rect plot, Rect ground)
{
    return rect_between((Point){MAX(plot.x, ground.x), MAX(plot.y, ground.y)},
                        (Point){MIN(plot.x + plot.width, ground.x + ground.width),
                                MIN(plot.y + plot.height, ground.y + ground.height)});
}

Rect plot_widened(Rect plot, Rect ground)
{
    return plot_within(rect_grown(plot, 1 + MAX(plot.width, plot.height) / 40), ground);
}
