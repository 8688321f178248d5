#include "draw/prop.h"

#include "base/random.h"
#include "draw/prop_sketch.h"
#include "plan/line.h"

enum { TREAD_PITCH = 20, MOST_TREADS = 400 };

/* How far ink may reach past a prop's place. */
static const double STRAY_SQUARES = 0.25;

/* Stamps are painted small, since Cairo prints numbers below 8 twice as quickly. */
static const double STAMP_ZOOM = 0.1;

/* Treads narrow toward the foot, which no repeat in a script can say. */
static char *stairs_script(Size size)
{
    const Size usual = prop_usual_size(PROP_STAIRS);
    const int32_t treads = CLAMP(size.height / TREAD_PITCH, 2, MOST_TREADS);
    GString *script = g_string_new(NULL);
    for (int32_t i = 0; i < treads; i++) {
        const int32_t half = usual.width * (42 - 30 * i / (treads - 1));
        const int32_t y = 100 * usual.height * (2 * i + 1 - treads) / (2 * treads);
        g_string_append_printf(script, "L%d %d %d %d", -half, y, half, y);
    }
    g_string_prepend(script, "L-49 -100 -49 100 49 100 49 -100f@0 0 1 0");
    return g_string_free(g_string_append(script, ";b"), FALSE);
}

static void add_prop(PropSketch *sketch, const Prop *prop, Vec centre)
{
    Drawing drawing = *prop_drawing(prop->kind);
    g_autofree char *stairs = prop->kind == PROP_STAIRS ? stairs_script(prop->size) : NULL;
    if (stairs)
        drawing.script = stairs;
    prop_sketch_add(sketch, &drawing, prop, centre);
}

static bool casts_shadow(PropKind kind, const PropPen *pen)
{
    return pen->shadow_fall > 0 && kind < PROP_LADDER && kind != PROP_PIT && kind != PROP_POOL
           && kind != PROP_GRATE;
}

void prop_draw(cairo_t *cr, const Prop *prop, Vec centre, const PropPen *pen)
{
    props_draw(cr, prop, 1, vec_subtract(centre, vec_scale(vec_from_point(prop->centre), pen->scale)), pen);
}

void props_draw(cairo_t *cr, const Prop *props, size_t count, Vec origin, const PropPen *pen)
{
    g_autoptr(PropSketch) sketch = prop_sketch_new(pen, 1);
    for (size_t i = 0; i < count; i++)
        add_prop(sketch, (Prop[]){prop_shuffled(&props[i])},
                 vec_add(origin, vec_scale(vec_from_point(props[i].centre), pen->scale)));
    if (casts_shadow(props->kind, pen))
        prop_sketch_shade(sketch, cr, pen->shadow_fall);
    prop_sketch_paint(sketch, cr);
}

/* A prop before it is turned, or its shadow, which falls the same way however it is turned. */
typedef struct {
    Prop prop;
    PropPen pen;
    Vec middle;
    bool shadow;
} Original;

static void paint_original(cairo_t *cr, const void *data)
{
    const Original *original = data;
    /* Cairo strokes each path just to measure it, for which a square pen will do. */
    cairo_set_tolerance(cr, original->pen.fine_width / 2);
    g_autoptr(PropSketch) sketch = prop_sketch_new(&original->pen, STAMP_ZOOM);
    add_prop(sketch, &original->prop, original->middle);
    if (original->shadow)
        prop_sketch_shade(sketch, cr, 0);
    else
        prop_sketch_paint(sketch, cr);
}

/* One of a few, each fine enough for its maps and on their side of the scale at which detail shows. */
static double painted_scale(double scale)
{
    return scale < 14 ? 12 : scale < DETAIL_POINTS_A_SQUARE ? 20 : scale < 48 ? 40 : 80;
}

static uint64_t hash_colour(uint64_t hash, Colour colour)
{
    return hash_mix(hash, (uint64_t)(colour.red * 0xFFFF) << 32 | (uint64_t)(colour.green * 0xFFFF) << 16
                              | (uint64_t)(colour.blue * 0xFFFF));
}

static uint64_t identity_of(const Original *original)
{
    const Prop *prop = &original->prop;
    const PropPen *pen = &original->pen;
    const int32_t traits[] = {(int32_t)prop->kind,      prop->size.width, prop->size.height,
                              (int32_t)prop_look(prop), original->shadow, (int32_t)pen->scale};
    uint64_t hash = hash_colour(hash_colour(hash_colour(0, pen->ink), pen->shade), pen->shadow);
    for (size_t i = 0; i < G_N_ELEMENTS(traits); i++)
        hash = hash_mix(hash, (uint64_t)traits[i]);
    return hash;
}

static void stamp_part(Canvas *canvas, Layer layer, const Prop *prop, Vec centre, const PropPen *pen,
                       bool shadow)
{
    PropPen numbered = *pen;
    numbered.scale = painted_scale(pen->scale);
    numbered.line_width = 1;
    numbered.fine_width = 2;
    Original original = {*prop, numbered, .shadow = shadow};
    original.prop.degrees = 0;
    const Box ink =
        box_grown(box_from_rect((Rect){0, 0, prop->size.width, prop->size.height}), STRAY_SQUARES);
    original.middle =
        (Vec){ceil(box_width(ink) * numbered.scale / 2), ceil(box_height(ink) * numbered.scale / 2)};
    const double scale = pen->scale / numbered.scale;
    const Stamp stamp = {.identity = identity_of(&original),
                         .size = vec_scale(original.middle, 2 * STAMP_ZOOM),
                         .paint = paint_original,
                         .data = &original,
                         .data_size = sizeof original,
                         .scale = scale / STAMP_ZOOM,
                         .pen_widths = {pen->line_width, pen->fine_width}};

    cairo_matrix_t placement;
    cairo_matrix_init_translate(&placement, centre.x, centre.y);
    if (prop_drawing(prop->kind)->fit != FIT_UPRIGHT)
        cairo_matrix_rotate(&placement, prop_shuffled(prop).degrees * G_PI / 180);
    cairo_matrix_translate(&placement, -original.middle.x * scale, -original.middle.y * scale);
    canvas_stamp(canvas, layer, &stamp, &placement);
}

void prop_stamp(Canvas *canvas, Layer layer, const Prop *prop, Vec origin, const PropPen *pen)
{
    const Vec centre = vec_add(origin, vec_scale(vec_from_point(prop->centre), pen->scale));
    if (casts_shadow(prop->kind, pen))
        stamp_part(canvas, layer, prop, vec_add(centre, (Vec){pen->shadow_fall, pen->shadow_fall}), pen,
                   true);
    stamp_part(canvas, layer, prop, centre, pen, false);
}

const char *prop_caption(PropKind kind)
{
    return prop_drawing(kind)->caption;
}
