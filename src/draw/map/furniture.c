/* Props, and the stairs and shafts that join levels. */
#include "draw/map/art.h"

static const double FINE_SHARE = 0.6;
static const double FINEST_POINTS = 0.25;

PropPen prop_pen(const Easel *easel)
{
    return (PropPen){.ink = easel->style->ink,
                     .shade = easel->style->shade,
                     .line_width = easel->weights.prop,
                     .fine_width = MAX(FINEST_POINTS, FINE_SHARE * easel->weights.prop),
                     .scale = easel->projection.scale,
                     .shadow = easel->style->shadow,
                     .shadow_fall = 0.55 * easel->weights.shadow * easel->projection.scale};
}

Prop link_prop(const Link *link)
{
    static const PropKind kinds[] = {
        [LINK_STAIRS] = PROP_STAIRS, [LINK_SPIRAL_STAIR] = PROP_SPIRAL_STAIR,
        [LINK_LADDER] = PROP_LADDER, [LINK_SHAFT] = PROP_SHAFT,
        [LINK_CHIMNEY] = PROP_SHAFT, [LINK_TRAPDOOR] = PROP_TRAPDOOR,
    };
    Prop prop = prop_facing(kinds[link->kind], rect_centre(link->place), link->down);
    const Size place = {link->place.width, link->place.height};
    const bool sideways = link->down == EAST || link->down == WEST;
    prop.size = sideways ? (Size){place.height, place.width} : place;
    if (link->kind != LINK_STAIRS || link->down % 2) {
        const int32_t side = MIN(place.width, place.height) * (link->down % 2 ? 70 : 86) / 100;
        prop.size = (Size){link->kind == LINK_LADDER ? side * 3 / 5 : side, side};
    }
    prop.hidden = link->secret;
    return prop;
}

enum { MOST_LOOKED_BACK = 200, PROPS_TO_A_PATH = 64 };

typedef struct {
    Prop prop;
    Rect bounds;
    int32_t height; /* how many props lie beneath it */
} Piece;

/* `first` is where the pieces of the same area begin. */
static void add_piece(GArray *pieces, guint first, const Easel *easel, const Prop *prop)
{
    Piece piece = {*prop, prop_bounds(prop), 0};
    if (!box_overlaps(box_from_rect(piece.bounds), easel->visible))
        return;
    for (guint i = pieces->len; i > first && pieces->len - i < MOST_LOOKED_BACK; i--) {
        const Piece *earlier = &g_array_index(pieces, Piece, i - 1);
        if (rect_overlaps(earlier->bounds, piece.bounds))
            piece.height = MAX(piece.height, earlier->height + 1);
    }
    g_array_append_val(pieces, piece);
}

static int compare_pieces(const void *a, const void *b)
{
    const Piece *one = a;
    const Piece *other = b;
    return one->height != other->height ? one->height - other->height
                                        : (int)one->prop.kind - (int)other->prop.kind;
}

static GArray *visible_pieces(const Easel *easel, const Plan *plan, bool hidden)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    EACH_VALUE (const Floor, floor, plan->floors) {
        if (!box_overlaps(floor->bounds, easel->visible))
            continue;
        const guint first = pieces->len;
        EACH_VALUE (const Prop, prop, floor->area->props)
            if (prop->hidden == hidden)
                add_piece(pieces, first, easel, prop);
        EACH (const Link, link, floor->area->links)
            if (link->secret == hidden)
                add_piece(pieces, first, easel, (Prop[]){link_prop(link)});
    }
    g_array_sort(pieces, compare_pieces);
    return pieces;
}

static void draw_by_kinds(const Easel *easel, Layer layer, const GArray *pieces, const PropPen *pen)
{
    const size_t most = canvas_is_raster(easel->canvas) ? 1 : PROPS_TO_A_PATH;
    Prop alike[PROPS_TO_A_PATH];
    size_t count = 0;
    EACH_VALUE (const Piece, piece, pieces) {
        alike[count++] = piece->prop;
        if (count == most || piece_index + 1 == pieces->len || compare_pieces(piece, piece + 1) != 0) {
            props_draw(canvas_layer(easel->canvas, layer), alike, count, easel->projection.origin, pen);
            count = 0;
        }
    }
}

void draw_furniture(const Easel *easel, const Plan *plan, bool hidden)
{
    g_autoptr(GArray) pieces = visible_pieces(easel, plan, hidden);
    const PropPen pen = prop_pen(easel);
    const Layer layer = hidden ? LAYER_SECRETS : LAYER_PROPS;
    if (!canvas_takes_stamps(easel->canvas)) {
        draw_by_kinds(easel, layer, pieces, &pen);
        return;
    }
    EACH_VALUE (const Piece, piece, pieces)
        prop_stamp(easel->canvas, layer, &piece->prop, easel->projection.origin, &pen);
}
