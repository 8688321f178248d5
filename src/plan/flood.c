#include "plan/flood.h"

#include <cairo.h>
#include <string.h>

enum { PIXELS_A_SQUARE = 8, MOST_PIXELS_A_SIDE = 16384, BORDER_PIXELS = 4, DRY = UINT8_MAX };

/* Where someone stands in an area. Those on one row of pixels are listed together. */
typedef struct Stand {
    Point pixel;
    int32_t *pool;
    struct Stand *next_on_row;
} Stand;

typedef struct {
    double scale;
    Vec origin;
    uint8_t *pixels; /* DRY where there is floor that the flood has not reached, and else 0 */
    size_t stride;
    Stand **rows;
    GArray *seeds; /* Point */
} Picture;

static Vec to_pixels(const Picture *picture, Vec at)
{
    return vec_add(picture->origin, vec_scale(at, picture->scale));
}

static void trace_line(cairo_t *cr, const Picture *picture, const Line *line)
{
    cairo_new_sub_path(cr);
    for (uint32_t i = 0; i < line->count; i++) {
        const Vec at = to_pixels(picture, line->points[i]);
        cairo_line_to(cr, at.x, at.y);
    }
}

static void paint_floors(cairo_surface_t *surface, const Picture *picture, const Plan *plan)
{
    cairo_t *cr = cairo_create(surface);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    EACH_VALUE (const Floor, floor, plan->floors) {
        EACH_VALUE (const Line, outline, floor->outlines)
            trace_line(cr, picture, outline);
        cairo_fill(cr);
    }
    cairo_destroy(cr);
    cairo_surface_flush(surface);
}

static uint8_t *row_of(const Picture *picture, int32_t y)
{
    return picture->pixels + (size_t)y * picture->stride;
}

/* A chain of pixels that touch at least by their corners stops a flood that spreads only by their sides.
 * Cairo's strokes are far slower. */
static void erase_wall(const Picture *picture, const Line *wall)
{
    for (uint32_t i = 0; i + !wall->closed < wall->count; i++) {
        const Vec from = to_pixels(picture, wall->points[i]);
        const Vec to = to_pixels(picture, wall->points[(i + 1) % wall->count]);
        const int32_t steps = 1 + (int32_t)MAX(fabs(to.x - from.x), fabs(to.y - from.y));
        const Vec step = vec_scale(vec_subtract(to, from), 1.0 / steps);
        for (int32_t taken = 0; taken < steps; taken++)
            row_of(picture, (int32_t)(from.y + taken * step.y))[(int32_t)(from.x + taken * step.x)] = 0;
        row_of(picture, (int32_t)to.y)[(int32_t)to.x] = 0;
    }
}

static void seed_row(Picture *picture, int32_t y, int32_t left, int32_t right)
{
    const uint8_t *row = row_of(picture, y);
    const uint8_t *end = row + right;
    for (const uint8_t *at = row + left; (at = memchr(at, DRY, (size_t)(end - at)));
         at += strnlen((const char *)at, (size_t)(end - at))) {
        const Point seed = {(int32_t)(at - row), y};
        g_array_append_val(picture->seeds, seed);
    }
}

/* The picture's empty border stops every span. */
static void flood_from(Picture *picture, Point start, int32_t pool)
{
    g_array_append_val(picture->seeds, start);
    while (picture->seeds->len) {
        const Point seed = g_array_index(picture->seeds, Point, picture->seeds->len - 1);
        g_array_set_size(picture->seeds, picture->seeds->len - 1);
        uint8_t *row = row_of(picture, seed.y);
        if (!row[seed.x])
            continue;
        const int32_t left = (int32_t)((uint8_t *)memrchr(row, 0, (size_t)seed.x) - row) + 1;
        const int32_t right = seed.x + (int32_t)strlen((const char *)row + seed.x);
        memset(row + left, 0, (size_t)(right - left));
        for (const Stand *stand = picture->rows[seed.y]; stand; stand = stand->next_on_row)
            if (stand->pixel.x >= left && stand->pixel.x < right)
                *stand->pool = pool;
        seed_row(picture, seed.y - 1, left, right);
        seed_row(picture, seed.y + 1, left, right);
    }
}

/* The label's pixel, or failing that the first bit of floor that lies just inside the outline. */
static Point standing_pixel(const Picture *picture, const Floor *floor)
{
    const bool label_is_inside = box_contains(floor->bounds, floor->label);
    Vec at = to_pixels(picture, label_is_inside ? floor->label : box_centre(floor->bounds));
    const Line *outline = floor->outlines->len ? &g_array_index(floor->outlines, Line, 0) : NULL;
    for (uint32_t i = 1; outline && i < outline->count && !row_of(picture, (int32_t)at.y)[(int32_t)at.x];
         i++) {
        const Vec inward = vec_right(vec_unit(vec_subtract(outline->points[i], outline->points[i - 1])));
        at = vec_add(to_pixels(picture, vec_between(outline->points[i - 1], outline->points[i], 0.5)),
                     vec_scale(inward, 1.5));
    }
    return (Point){(int32_t)at.x, (int32_t)at.y};
}

static void flood_floors(Picture *picture, const Plan *plan, int32_t *pools)
{
    g_autofree Stand *stands = g_new(Stand, plan->floors->len);
    EACH_VALUE (const Floor, floor, plan->floors) {
        const Point pixel = standing_pixel(picture, floor);
        pools[floor->area->index] = 0;
        stands[floor_index] = (Stand){pixel, &pools[floor->area->index], picture->rows[pixel.y]};
        picture->rows[pixel.y] = &stands[floor_index];
    }
    for (guint i = 0; i < plan->floors->len; i++)
        if (!*stands[i].pool)
            flood_from(picture, stands[i].pixel, (int32_t)i + 1);
}

void flood_plan(const Plan *plan, int32_t *pools)
{
    const Box bounds = plan->bounds;
    Picture picture = {
        .scale = MIN(PIXELS_A_SQUARE, MOST_PIXELS_A_SIDE / MAX(box_width(bounds), box_height(bounds)))};
    picture.origin = (Vec){BORDER_PIXELS - floor(bounds.left * picture.scale),
                           BORDER_PIXELS - floor(bounds.top * picture.scale)};
    const Vec far = to_pixels(&picture, (Vec){bounds.right, bounds.bottom});
    const int32_t height = (int32_t)ceil(far.y) + BORDER_PIXELS;
    picture.stride = (size_t)cairo_format_stride_for_width(CAIRO_FORMAT_A8, (int)ceil(far.x) + BORDER_PIXELS);

    g_autofree uint8_t *pixels = g_malloc0(picture.stride * (size_t)height);
    g_autofree Stand **rows = g_new0(Stand *, (size_t)height);
    g_autoptr(GArray) seeds = g_array_new(FALSE, FALSE, sizeof(Point));
    picture.pixels = pixels;
    picture.rows = rows;
    picture.seeds = seeds;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        pixels, CAIRO_FORMAT_A8, (int)picture.stride, height, (int)picture.stride);
    paint_floors(surface, &picture, plan);
    cairo_surface_destroy(surface);
    EACH_VALUE (const Line, wall, plan->walls)
        erase_wall(&picture, wall);
    flood_floors(&picture, plan, pools);
}
