#include "draw/legend.h"

#include "draw/map/art.h"
#include "draw/map/doors.h"
#include "draw/map/labels.h"

/* In sizes of the captions' type. */
static const double SAMPLE_SQUARE = 1.6;
static const double SAMPLE_WIDTH = 2.9;
static const double ROW_HEIGHT = 1.78;
static const double CAPTION_GAP = 0.6;
static const double COLUMN_GAP = 1.3;
static const double RULE_GAP = 0.55;

typedef struct {
    Sign sign;
    uint32_t shown_on; /* the door that carries a mark in its sample */
    const char *caption;
    bool secret;
} SignCaption;

static const SignCaption SIGN_CAPTIONS[] = {
    {SIGN_MAIN_ENTRANCE, 0, "Entrance", false},
    {SIGN_OTHER_ENTRANCE, 0, "Other way in", true},
    {SIGN_ARCH, 0, "Arch", false},
    {SIGN_DOOR, 0, "Door", false},
    {SIGN_DOUBLE_DOOR, 0, "Double door", false},
    {SIGN_PORTCULLIS, 0, "Portcullis", false},
    {SIGN_SECRET, 0, "Secret door", true},
    {SIGN_LOCKED, SIGN_DOOR, "Locked", true},
    {SIGN_BARRED, SIGN_DOOR, "Barred", true},
    {SIGN_STUCK, SIGN_DOOR, "Stuck", true},
    {SIGN_TRAPPED, SIGN_DOOR, "Trapped door", true},
    {SIGN_ONE_WAY, SIGN_DOOR, "One way", true},
    {SIGN_FALSE, SIGN_DOOR, "False door", true},
};

static const char *const TERRAIN_CAPTIONS[] = {[TERRAIN_WATER] = "Water", [TERRAIN_CHASM] = "Chasm"};

typedef struct {
    enum { SAMPLE_SIGN, SAMPLE_TERRAIN, SAMPLE_PROP, SAMPLE_CODE } sample;
    uint32_t which; /* the signs, the TerrainKind, the PropKind or the Code */
    const char *caption;
    bool secret;
    double caption_width;
} Item;

struct Legend {
    Lettering lettering;
    GArray *items; /* Item */
};

static void note_prop(Symbols *symbols, const Prop *prop, Box squares)
{
    if (box_overlaps(box_from_rect(prop_bounds(prop)), squares)) {
        symbols->props[prop->kind] = true;
        symbols->overt_props[prop->kind] |= !prop->hidden;
    }
}

Symbols symbols_in(const MapSpec *map, Box squares)
{
    const Plan *plan = map->plan;
    Symbols symbols = {0};
    EACH_VALUE (const Floor, floor, plan->floors) {
        if (!box_overlaps(floor->bounds, squares))
            continue;
        if (map->codes)
            symbols.codes |= 1U << area_code(floor->area);
        EACH (const Portal, portal, floor->area->portals)
            if (box_contains(squares, vec_from_point(portal_centre(portal))))
                symbols.signs |= portal_signs(plan->dungeon, portal, map->numbers);
        EACH_VALUE (const Prop, prop, floor->area->props)
            note_prop(&symbols, prop, squares);
        EACH (const Link, link, floor->area->links) {
            const Prop prop = link_prop(link);
            note_prop(&symbols, &prop, squares);
        }
        EACH_VALUE (const Terrain, terrain, floor->area->terrain)
            symbols.terrain[terrain->kind] |= box_overlaps(box_from_rect(terrain->shape.bounds), squares);
    }
    return symbols;
}

static Label caption_label(const Legend *legend, const char *caption, Vec at)
{
    return (Label){.text = caption,
                   .font = caption_font(&legend->lettering),
                   .at = at,
                   .colour = legend->lettering.style->ink};
}

static void add_item(Legend *legend, Item item)
{
    const Label label = caption_label(legend, item.caption, (Vec){0, 0});
    item.caption_width = box_width(label_bounds(legend->lettering.typesetter, &label));
    g_array_append_val(legend->items, item);
}

static bool is_furniture(PropKind kind)
{
    return kind < PROP_LADDER && kind != PROP_PIT;
}

static void add_props(Legend *legend, const Symbols *symbols, bool furniture)
{
    for (PropKind kind = 0; kind < PROP_KINDS; kind++)
        if (symbols->props[kind] && is_furniture(kind) == furniture)
            add_item(legend, (Item){SAMPLE_PROP, kind, prop_caption(kind), !symbols->overt_props[kind], 0});
}

Legend *legend_new(const Lettering *lettering, const Symbols *symbols, bool furniture)
{
    Legend *legend = g_new(Legend, 1);
    *legend = (Legend){*lettering, g_array_new(FALSE, FALSE, sizeof(Item))};
    for (const SignCaption *each = SIGN_CAPTIONS; each < SIGN_CAPTIONS + G_N_ELEMENTS(SIGN_CAPTIONS); each++)
        if (symbols->signs & each->sign)
            add_item(legend,
                     (Item){SAMPLE_SIGN, each->sign | each->shown_on, each->caption, each->secret, 0});
    add_props(legend, symbols, false);
    for (uint32_t kind = 0; kind < G_N_ELEMENTS(TERRAIN_CAPTIONS); kind++)
        if (symbols->terrain[kind])
            add_item(legend, (Item){SAMPLE_TERRAIN, kind, TERRAIN_CAPTIONS[kind], false, 0});
    for (Code code = 0; code < CODES; code++)
        if (symbols->codes >> code & 1)
            add_item(legend, (Item){SAMPLE_CODE, code, CONTENTS_CODES[code].meaning, false, 0});
    if (furniture)
        add_props(legend, symbols, true);
    return legend;
}

void legend_free(Legend *legend)
{
    if (!legend)
        return;
    g_array_unref(legend->items);
    g_free(legend);
}

uint32_t legend_length(const Legend *legend)
{
    return legend->items->len;
}

static double column_width(const Legend *legend, uint32_t first, uint32_t rows)
{
    double widest = 0;
    for (uint32_t i = first; i < MIN(first + rows, legend->items->len); i++)
        widest = MAX(widest, g_array_index(legend->items, Item, i).caption_width);
    return widest + (SAMPLE_WIDTH + CAPTION_GAP + COLUMN_GAP) * caption_font(&legend->lettering).size;
}

Vec legend_size(const Legend *legend, uint32_t rows)
{
    const double type = caption_font(&legend->lettering).size;
    if (legend->items->len == 0)
        return (Vec){0, 0};
    Vec size = {(CAPTION_GAP - COLUMN_GAP) * type,
                (MIN(rows, legend->items->len) * ROW_HEIGHT + 2 * RULE_GAP) * type};
    for (uint32_t first = 0; first < legend->items->len; first += rows)
        size.x += column_width(legend, first, rows);
    return size;
}

static void draw_sign_sample(const Easel *easel, uint32_t signs, Layer layer)
{
    Doorway doorway = {.inward = {0, -1}, .half_width = 0.5, .signs = signs};
    if (signs & (SIGN_MAIN_ENTRANCE | SIGN_OTHER_ENTRANCE)) {
        doorway.inward = (Vec){1, 0};
        doorway.centre.x = 0.5;
    } else {
        doorway.centre.y = signs & SIGN_TRAPPED ? 0.28 : signs & SIGN_BARRED ? 0.1 : 0;
        const double y = doorway.centre.y;
        Brush brush = brush_begin(easel, layer, NIB_FLAT, easel->style->ink, easel->weights.wall);
        brush_segment(&brush, (Vec){-0.82, y}, (Vec){signs & SIGN_SECRET ? 0.5 : -0.5, y});
        brush_segment(&brush, (Vec){0.5, y}, (Vec){0.82, y});
        brush_end(&brush);
    }
    draw_doorways(easel, &doorway, 1);
}

static void draw_terrain_sample(const Easel *easel, TerrainKind kind)
{
    const Vec pool[] = {{-0.8, -0.3}, {-0.1, -0.5}, {0.8, -0.4}, {0.7, 0.45}, {0, 0.3}, {-0.7, 0.5}};
    const Style *style = easel->style;
    Brush brush =
        brush_begin(easel, LAYER_PROPS, NIB_FILL, kind == TERRAIN_WATER ? style->shade : style->chasm, 0);
    brush_blob(&brush, pool, G_N_ELEMENTS(pool));
    brush_end(&brush);
    brush = brush_begin(easel, LAYER_PROPS, NIB_ROUND, style->ink, easel->weights.prop * 0.8);
    brush_blob(&brush, pool, G_N_ELEMENTS(pool));
    if (kind == TERRAIN_WATER) {
        brush_move(&brush, (Vec){-0.35, 0});
        brush_curve(&brush, (Vec){-0.1, -0.25}, (Vec){0.1, 0.2}, (Vec){0.35, -0.05});
    }
    brush_end(&brush);
}

static void draw_prop_sample(const Easel *easel, PropKind kind, Layer layer)
{
    Prop prop = prop_facing(kind, (Point){0, 0}, SOUTH);
    const double longer = MAX(prop.size.width, prop.size.height);
    const double shorter = MIN(prop.size.width, prop.size.height);
    if (prop.size.height > prop.size.width)
        prop.degrees = 270;
    PropPen pen = prop_pen(easel);
    pen.shadow_fall = 0;
    pen.scale *= MIN(1.25, MIN(1.7 * SQUARE / longer, 0.98 * SQUARE / shorter));
    pen.line_width = MIN(pen.line_width, MAX(0.4, pen.line_width * pen.scale / easel->projection.scale));
    prop_draw(canvas_layer(easel->canvas, layer), &prop, easel->projection.origin, &pen);
}

static void draw_code_sample(const Lettering *lettering, Canvas *canvas, Code code, Vec centre)
{
    Label label = lettering_label(lettering, CONTENTS_CODES[code].letters, caption_font(lettering), centre);
    label.font.italic = true;
    label_draw(canvas, LAYER_TEXT, lettering->typesetter, &label);
}

static void draw_item(const Legend *legend, const Item *item, Canvas *canvas, Vec left_middle)
{
    const double type = caption_font(&legend->lettering).size;
    const Vec centre = {left_middle.x + SAMPLE_WIDTH * type / 2, left_middle.y};
    const Easel easel =
        easel_new(canvas, legend->lettering.style, (Projection){SAMPLE_SQUARE * type, centre});
    const Layer layer = item->secret ? LAYER_SECRETS : LAYER_TEXT;
    if (item->sample == SAMPLE_SIGN)
        draw_sign_sample(&easel, item->which, LAYER_DOORS);
    else if (item->sample == SAMPLE_TERRAIN)
        draw_terrain_sample(&easel, item->which);
    else if (item->sample == SAMPLE_PROP)
        draw_prop_sample(&easel, item->which, layer);
    else
        draw_code_sample(&legend->lettering, canvas, item->which, centre);
    const Label label = caption_label(
        legend, item->caption, (Vec){left_middle.x + (SAMPLE_WIDTH + CAPTION_GAP) * type, left_middle.y});
    label_draw(canvas, layer, legend->lettering.typesetter, &label);
}

void legend_draw(const Legend *legend, uint32_t rows, Canvas *canvas, Vec top_left)
{
    const double type = caption_font(&legend->lettering).size;
    const Vec size = legend_size(legend, rows);
    if (legend->items->len == 0)
        return;
    const Easel easel = easel_new(canvas, legend->lettering.style, (Projection){1, top_left});
    Brush brush = brush_begin(&easel, LAYER_TEXT, NIB_FLAT, easel.style->ink, type / 16);
    brush_segment(&brush, (Vec){0, 0}, (Vec){size.x, 0});
    brush_segment(&brush, (Vec){0, size.y}, size);
    brush_end(&brush);

    double left = top_left.x;
    EACH_VALUE (const Item, item, legend->items) {
        const uint32_t row = item_index % rows;
        if (row == 0 && item_index > 0)
            left += column_width(legend, item_index - rows, rows);
        draw_item(legend, item, canvas,
                  (Vec){left, top_left.y + (RULE_GAP + (row + 0.5) * ROW_HEIGHT) * type});
    }
}
