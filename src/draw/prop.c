#include "draw/prop.h"

#include "draw/prop_sketch.h"

enum { TREAD_PITCH = 20, MOST_TREADS = 400 };

/* Treads narrow toward the foot, which no repeat in a script can say. */
static char *stairs_script(Size size)
{
    const Size usual = prop_usual_size(PROP_STAIRS);
    const int32_t treads = CLAMP(size.height / TREAD_PITCH, 2, MOST_TREADS);
    GString *script = g_string_new(NULL);
    for (int32_t i = 0; i < treads; i++) {
        const int32_t half = usual.width * (44 - 34 * i / (treads - 1));
        const int32_t y = 100 * usual.height * (2 * i + 1 - treads) / (2 * treads);
        g_string_append_printf(script, "L%d %d %d %d", -half, y, half, y);
    }
    g_string_prepend(script, "@0 0 1 0");
    return g_string_free(g_string_append(script, ";b"), FALSE);
}

void prop_draw(cairo_t *cr, const Prop *prop, Vec centre, const PropPen *pen)
{
    Drawing drawing = *prop_drawing(prop->kind);
    g_autofree char *stairs = prop->kind == PROP_STAIRS ? stairs_script(prop->size) : NULL;
    if (stairs)
        drawing.script = stairs;
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    sketch_prop(cr, &drawing, prop, centre, pen);
    cairo_restore(cr);
}

const char *prop_caption(PropKind kind)
{
    return prop_drawing(kind)->caption;
}
