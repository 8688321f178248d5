#include "page/battle/stationery.h"

#include "base/error.h"

static const double PRINTER_MARGIN_POINTS = 4.5 * POINTS_A_MILLIMETRE;
static const double HAIRLINE_POINTS = 0.4;
static const double NOTE_GAP_POINTS = 5;

static double five_feet_points(const PrintSettings *settings)
{
    return settings->battle_scale > 0 ? settings->battle_scale : POINTS_AN_INCH;
}

MapSpec battle_spec(const Packet *packet, const Plan *plan)
{
    const double paces = packet->dungeon->square == SQUARE_10_FEET ? 2 : 1;
    return (MapSpec){.plan = plan,
                     .threads = packet->settings->threads,
                     .style = packet->style,
                     .typesetter = packet->typesetter,
                     .scale = paces * five_feet_points(packet->settings),
                     .subgrid = paces};
}

Sheet battle_sheet_for(const PrintSettings *settings, bool wide)
{
    PrintSettings narrow = *settings;
    if (narrow.margin < 0)
        narrow.margin = PRINTER_MARGIN_POINTS;
    return sheet_for(&narrow, wide);
}

bool fail_too_many_sheets(GError **error)
{
    return fail(error,
                "at true scale this is past the limit of %d battle sheets; print a part with --reveal, or "
                "use a larger --paper",
                MOST_BATTLE_SHEETS);
}

bool check_floor_fits(const Packet *packet, GError **error)
{
    const Box frame = battle_sheet_for(packet->settings, false).frame;
    const double scale = battle_spec(packet, NULL).scale;
    double sheets = 0;
    EACH (const Plan, plan, packet->plans)
        sheets += plan->floor_squares * scale * scale / (box_width(frame) * box_height(frame));
    return sheets <= MOST_BATTLE_SHEETS || fail_too_many_sheets(error);
}

char *letters_for(int32_t index, char first)
{
    const int32_t alphabet = 26;
    GString *letters = g_string_new(NULL);
    for (int32_t rest = index; rest >= 0; rest = rest / alphabet - 1)
        g_string_prepend_c(letters, (char)(first + rest % alphabet));
    return g_string_free(letters, FALSE);
}

cairo_t *hairline(Canvas *canvas, Colour colour)
{
    cairo_t *cr = canvas_layer(canvas, LAYER_TEXT);
    cairo_new_path(cr);
    set_colour(cr, colour);
    cairo_set_line_width(cr, HAIRLINE_POINTS);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cr, NULL, 0, 0);
    return cr;
}

Label margin_note(const char *text, Vec at, Anchor anchor)
{
    return (Label){
        .text = text, .font = {.family = FONT_SANS, .size = MARGIN_NOTE_POINTS}, .at = at, .anchor = anchor};
}

void draw_note_within(Canvas *canvas, Typesetter *typesetter, Label note, double width)
{
    if (width < 3 * note.font.size)
        return;
    g_autoptr(PangoLayout) layout = text_layout(typesetter, note.text, note.font, width, NULL);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    const Vec baseline = {note.at.x, note.at.y + note.font.size / 3};
    text_draw_line(canvas, LAYER_TEXT, pango_layout_get_line_readonly(layout, 0), baseline, note.colour);
}

/* Returns its left end. */
static double draw_ruler(Canvas *canvas, const Packet *packet, Vec right_end, double room)
{
    const double pace = five_feet_points(packet->settings);
    const bool inches = fmod(pace, POINTS_AN_INCH / 4) == 0;
    const double unit = inches ? POINTS_AN_INCH : 10 * POINTS_A_MILLIMETRE;
    const int32_t units = (int32_t)CLAMP(room / unit, 1, inches ? 2 : 5);
    const int32_t parts = inches ? 4 : 2;
    const double left = right_end.x - units * unit;

    cairo_t *cr = hairline(canvas, COLOUR_BLACK);
    cairo_move_to(cr, left, right_end.y + 2.5);
    cairo_line_to(cr, right_end.x, right_end.y + 2.5);
    for (int32_t tick = 0; tick <= units * parts; tick++) {
        cairo_move_to(cr, left + tick * unit / parts, right_end.y + 2.5);
        cairo_rel_line_to(cr, 0, tick % parts ? -2 : -5);
    }
    cairo_stroke(cr);

    g_autofree char *length = g_strdup_printf(inches ? "Check: %d in" : "Check: %d cm", units);
    const Label caption = margin_note(length, (Vec){left - NOTE_GAP_POINTS, right_end.y}, ANCHOR_RIGHT);
    label_draw(canvas, LAYER_TEXT, packet->typesetter, &caption);
    return label_bounds(packet->typesetter, &caption).left;
}

Box draw_foot(Canvas *canvas, const Packet *packet, Box frame, const char *name)
{
    const double middle = frame.bottom - STRIP_POINTS / 2 + 0.5;
    const double inset = STRIP_POINTS + NOTE_GAP_POINTS; /* clear of the marks at the corners */
    Label label = margin_note(name, (Vec){frame.left + inset, middle}, ANCHOR_LEFT);
    label.font.bold = true;
    label.font.size = 8;
    label_draw(canvas, LAYER_TEXT, packet->typesetter, &label);
    const double ruler_left =
        draw_ruler(canvas, packet, (Vec){frame.right - inset - 13 * POINTS_A_MILLIMETRE, middle},
                   box_width(frame) / 4 + 10);
    return (Box){label_bounds(packet->typesetter, &label).right + NOTE_GAP_POINTS, middle,
                 ruler_left - NOTE_GAP_POINTS, middle};
}

Style style_without_rock(const Style *style)
{
    Style bare = *style;
    bare.rock = ROCK_BLANK;
    bare.band = bare.field = COLOUR_WHITE;
    return bare;
}
