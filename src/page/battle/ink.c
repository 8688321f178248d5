#include "page/battle/ink.h"

#include "page/battle/silhouette.h"

Ink ink_new(const MapSpec *map, Box bounds, double pixel, double rim_squares)
{
    const Size size = {(int32_t)ceil(box_width(bounds) / pixel), (int32_t)ceil(box_height(bounds) / pixel)};
    const Ink ink = {g_new0(int32_t, (gsize)(size.width + 1) * (gsize)(size.height + 1)),
                     size,
                     {bounds.left, bounds.top},
                     pixel};
    const Projection projection = {map->scale / pixel, vec_scale(ink.corner, -1 / pixel)};
    cairo_t *picture = silhouette_context(size);
    silhouette_paint(picture, map->plan, projection, rim_squares * projection.scale);
    int32_t *above = ink.sums;
    for (int32_t y = 0; y < size.height; y++, above += size.width + 1) {
        const unsigned char *row = silhouette_row(picture, y);
        for (int32_t x = 0, in_row = 0; x < size.width; x++) {
            in_row += row[x] != 0;
            above[size.width + 2 + x] = above[x + 1] + in_row;
        }
    }
    cairo_destroy(picture);
    return ink;
}

int32_t ink_within(const Ink *ink, Box box)
{
    const double left = (box.left - ink->corner.x) / ink->pixel;
    const double top = (box.top - ink->corner.y) / ink->pixel;
    const double right = (box.right - ink->corner.x) / ink->pixel + 0.999;
    const double bottom = (box.bottom - ink->corner.y) / ink->pixel + 0.999;
    const ptrdiff_t stride = ink->size.width + 1;
    const int32_t *upper = ink->sums + stride * (ptrdiff_t)CLAMP(top, 0, ink->size.height);
    const int32_t *lower = ink->sums + stride * (ptrdiff_t)CLAMP(bottom, 0, ink->size.height);
    const ptrdiff_t first = (ptrdiff_t)CLAMP(left, 0, ink->size.width);
    const ptrdiff_t last = (ptrdiff_t)CLAMP(right, 0, ink->size.width);
    return lower[last] - lower[first] - upper[last] + upper[first];
}
