#include "page/key/relations.h"

#include "page/typeset/pen.h"

enum { MOST_IN_DIAGRAM = 4, MOST_IN_CHART = 10 };
static const double LIGHTEST_TINT = 0.87, DARKEST_TINT = 0.5;
static const double DISC_PT = 9, CLEARANCE_PT = 3.5, ARROW_PT = 5.5, ZIGZAG_PT = 2.6;
static const double CHART_MARK_PT = 10.5, CHART_STEP_PT = 15;
static const double NAME_TYPE = 0.9, LABEL_TYPE = 0.84, LEGEND_EMS = 1.9, LEGEND_SAMPLE_PT = 16;

int32_t faction_place(const Overview *overview, Id id)
{
    EACH (const Faction, faction, overview->factions)
        if (faction->id == id)
            return (int32_t)faction_index;
    return -1;
}

Colour faction_tint(const Overview *overview, uint32_t index)
{
    const double steps = MAX(overview->factions->len, 3) - 1;
    const double grey = LIGHTEST_TINT + (DARKEST_TINT - LIGHTEST_TINT) * index / steps;
    return (Colour){grey, grey, grey};
}

static bool suits_diagram(const Overview *overview)
{
    return overview->relations->len > 0 && overview->factions->len <= MOST_IN_DIAGRAM;
}

typedef struct {
    const Overview *overview;
    Typesetter *typesetter;
    double size;
    double radius;
    bool shows_ties;
    uint32_t count;
    Vec discs[]; /* by faction */
} Diagram;

static void trace_zigzag(cairo_t *cr, Vec from, Vec to)
{
    const Vec along = vec_subtract(to, from);
    const Vec aside = vec_scale(vec_right(vec_unit(along)), ZIGZAG_PT * 0.55);
    const int turns = (int)(vec_length(along) / ZIGZAG_PT);
    for (int i = 0; i < turns; i++) {
        const Vec turn = vec_add(vec_between(from, to, (i + 0.5) / turns), vec_scale(aside, i % 2 ? 1 : -1));
        cairo_line_to(cr, turn.x, turn.y);
    }
}

/* Solid between friends, dashed between the indifferent and jagged between enemies. */
static void draw_tie(cairo_t *cr, Vec from, Vec to, int32_t friendship)
{
    cairo_new_path(cr);
    cairo_move_to(cr, from.x, from.y);
    if (friendship < 0)
        trace_zigzag(cr, from, to);
    cairo_line_to(cr, to.x, to.y);
    pen_stroke(cr, 0, friendship > 0 ? 1.3 : 0.65, friendship == 0 ? 2.2 : 0);
}

static void draw_arrowhead(cairo_t *cr, Vec base, Vec tip)
{
    const Vec aside = vec_scale(vec_right(vec_subtract(tip, base)), 0.42);
    cairo_move_to(cr, tip.x, tip.y);
    cairo_line_to(cr, base.x + aside.x, base.y + aside.y);
    cairo_line_to(cr, base.x - aside.x, base.y - aside.y);
    cairo_fill(cr);
}

/* The line is broken for its label. Where two lines cross, the labels keep to their upper parts. */
static void draw_relation(Canvas *canvas, const Diagram *diagram, const Relation *relation, Vec from, Vec to)
{
    const Vec direction = vec_unit(vec_subtract(to, from));
    const bool crossed = diagram->overview->factions->len == 4 && from.x != to.x && from.y != to.y;
    const Vec start = vec_add(from, vec_scale(direction, DISC_PT + CLEARANCE_PT));
    const Vec tip = vec_subtract(to, vec_scale(direction, DISC_PT + CLEARANCE_PT));
    const Vec base = vec_subtract(tip, vec_scale(direction, ARROW_PT));
    const Label label = {
        .text = relation->label ? relation->label : "",
        .font = {FONT_SERIF, LABEL_TYPE * diagram->size, .italic = true},
        .at = vec_between(start, tip,
                          !crossed        ? 0.5
                          : from.y < to.y ? 0.27
                                          : 0.73),
        .anchor = ANCHOR_CENTRE,
    };
    const Box words = box_grown(label_bounds(diagram->typesetter, &label), CLEARANCE_PT);
    const double half_gap =
        *label.text ? fmin(box_width(words) / fabs(direction.x), box_height(words) / fabs(direction.y)) / 2
                    : 0;
    const double gap = fmin(half_gap, vec_length(vec_subtract(base, label.at)));

    cairo_t *cr = canvas_layer(canvas, LAYER_TEXT);
    draw_tie(cr, start, vec_subtract(label.at, vec_scale(direction, gap)), relation->friendship);
    draw_tie(cr, vec_add(label.at, vec_scale(direction, gap)), base, relation->friendship);
    draw_arrowhead(cr, base, tip);
    label_draw(canvas, LAYER_TEXT, diagram->typesetter, &label);
}

static void draw_legend(Canvas *canvas, const Diagram *diagram, Box box, const bool used[3])
{
    static const char *const WORDS[] = {"enemies", "wary", "friends"};
    const double step = LEGEND_SAMPLE_PT + 4.6 * diagram->size;
    Vec at = {box_centre(box).x - step * (used[0] + used[1] + used[2]) / 2 + diagram->size / 2,
              box.bottom - diagram->size / 2};
    for (int32_t friendship = 1; friendship >= -1; friendship--) {
        if (!used[friendship + 1])
            continue;
        draw_tie(canvas_layer(canvas, LAYER_TEXT), at, (Vec){at.x + LEGEND_SAMPLE_PT, at.y}, friendship);
        const Label label = {.text = WORDS[friendship + 1],
                             .font = {.family = FONT_SANS, .size = LABEL_TYPE * diagram->size},
                             .at = {at.x + LEGEND_SAMPLE_PT + CLEARANCE_PT, at.y - 0.5},
                             .colour = TEXT_GREY};
        label_draw(canvas, LAYER_TEXT, diagram->typesetter, &label);
        at.x += step;
    }
}

/* In a chart, a pair's mark is in the row of one and under the disc of the other. */
static void draw_chart_mark(cairo_t *cr, Vec upper, Vec lower, int32_t friendship)
{
    const double reach = CHART_MARK_PT / 2;
    draw_tie(cr, (Vec){upper.x - reach, lower.y}, (Vec){upper.x + reach, lower.y}, friendship);
}

static void draw_chart_cells(cairo_t *cr, const Diagram *diagram)
{
    const Vec half = {CHART_STEP_PT / 2, (diagram->size * NAME_TYPE + CLEARANCE_PT) / 2};
    for (uint32_t row = 1; row < diagram->count; row++) {
        for (uint32_t column = 0; column < row; column++) {
            const Vec at = {diagram->discs[column].x, diagram->discs[row].y};
            path_add_box(cr, (Box){at.x - half.x + 0.6, at.y - half.y, at.x + half.x - 0.6, at.y + half.y});
        }
    }
    set_colour(cr, (Colour){0.92, 0.92, 0.92});
    cairo_fill(cr);
}

static void draw_relations(Canvas *canvas, const Diagram *diagram, Box box)
{
    g_autoptr(GHashTable) drawn = g_hash_table_new(NULL, NULL);
    bool used[3] = {0};
    if (!suits_diagram(diagram->overview))
        draw_chart_cells(canvas_layer(canvas, LAYER_TEXT), diagram);
    EACH (const Relation, relation, diagram->overview->relations) {
        const int32_t from = faction_place(diagram->overview, relation->from);
        const int32_t to = faction_place(diagram->overview, relation->to);
        const int32_t upper = MIN(from, to);
        const int32_t lower = MAX(from, to);
        if (upper < 0 || upper == lower || lower >= (int32_t)diagram->count
            || !g_hash_table_add(drawn, GINT_TO_POINTER(lower * MOST_IN_CHART + upper)))
            continue;
        used[CLAMP(relation->friendship, -1, 1) + 1] = true;
        if (suits_diagram(diagram->overview))
            draw_relation(canvas, diagram, relation, diagram->discs[from], diagram->discs[to]);
        else
            draw_chart_mark(canvas_layer(canvas, LAYER_TEXT), diagram->discs[upper], diagram->discs[lower],
                            relation->friendship);
    }
    draw_legend(canvas, diagram, box, used);
}

static void paint_diagram(Canvas *canvas, Box box, void *data)
{
    const Diagram *diagram = data;
    cairo_t *cr = canvas_layer(canvas, LAYER_TEXT);
    for (uint32_t i = 0; i < diagram->count; i++) {
        cairo_new_path(cr);
        cairo_arc(cr, diagram->discs[i].x, diagram->discs[i].y, diagram->radius, 0, 2 * G_PI);
        set_colour(cr, faction_tint(diagram->overview, i));
        cairo_fill_preserve(cr);
        pen_stroke(cr, 0, 0.9, 0);
    }
    if (diagram->shows_ties)
        draw_relations(canvas, diagram, box);
}

static Galley *name_galley(const Flow *flow, const Faction *faction, double width, Anchor anchor)
{
    Galley *galley = galley_new(flow->typesetter, width, flow->size);
    g_autofree char *name = g_strdup(faction->name ? faction->name : "");
    name[0] = g_ascii_toupper(name[0]);
    galley_add_text(galley, name, (Font){FONT_SANS, NAME_TYPE * flow->size, .bold = true}, anchor,
                    COLOUR_BLACK);
    if (faction->creature && anchor == ANCHOR_CENTRE)
        galley_add_text(galley, faction->creature,
                        (Font){FONT_SERIF, LABEL_TYPE * flow->size, .italic = true}, anchor, TEXT_GREY);
    return galley;
}

/* Two rows of one or two, with the names on the outside. */
static void place_in_rows(Flow *flow, Diagram *diagram, Box box)
{
    const uint32_t count = diagram->overview->factions->len;
    const uint32_t above = count / 2;
    const double width = box_width(box) / 2 - CLEARANCE_PT;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func((GDestroyNotify)galley_unref);
    double tallest[2] = {0};
    EACH (const Faction, faction, diagram->overview->factions) {
        Galley *name = name_galley(flow, faction, width, ANCHOR_CENTRE);
        g_ptr_array_add(names, name);
        tallest[faction_index >= above] = fmax(tallest[faction_index >= above], galley_whole_height(name));
    }
    const double reach = DISC_PT + CLEARANCE_PT;
    EACH (Galley, name, names) {
        const bool below = name_index >= above;
        const uint32_t place = below ? name_index - above : name_index;
        const bool alone = (below ? count - above : above) == 1;
        const double x = box_centre(box).x + (alone ? 0 : (place - 0.5) * (box_width(box) - width));
        const double y =
            below ? box.bottom - LEGEND_EMS * flow->size - tallest[1] - reach : box.top + tallest[0] + reach;
        diagram->discs[name_index] = (Vec){x, y};
        flow_place_galley(flow, name,
                          (Vec){x - width / 2, below ? y + reach : y - reach - galley_whole_height(name)});
    }
}

static bool chart_fits(const Overview *overview, double width)
{
    return overview->relations->len > 0 && overview->factions->len <= MOST_IN_CHART
           && overview->factions->len * CHART_STEP_PT <= 0.62 * width;
}

/* A name to a row, stepped like a chart of distances where there is room. Returns the height, and places the
 * rows unless `diagram` is NULL. */
static double set_as_list(Flow *flow, const Overview *overview, Diagram *diagram, Box box)
{
    const double step = chart_fits(overview, box_width(box)) ? CHART_STEP_PT : 0;
    double top = box.top;
    EACH (const Faction, faction, overview->factions) {
        const Vec disc = {box.left + CHART_STEP_PT / 2 + step * faction_index, top + 0.62 * flow->size};
        g_autoptr(Galley) name = name_galley(flow, faction, box.right - disc.x - flow->size, ANCHOR_LEFT);
        if (diagram && diagram->count == faction_index && top + galley_whole_height(name) <= box.bottom) {
            diagram->discs[diagram->count++] = disc;
            flow_place_galley(flow, name, (Vec){disc.x + flow->size, top});
        }
        top += galley_whole_height(name) + CLEARANCE_PT;
    }
    return top - box.top + (step > 0 ? LEGEND_EMS * flow->size : 0);
}

double relations_height(Flow *flow, const Overview *overview, double width)
{
    const uint32_t count = overview->factions->len;
    if (!suits_diagram(overview))
        return set_as_list(flow, overview, NULL, (Box){.right = width});
    return (count > 2 ? 17.5 : 16) * flow->size;
}

void flow_place_relations(Flow *flow, const Overview *overview, Box box)
{
    const uint32_t count = overview->factions->len;
    Diagram *diagram = g_malloc0(sizeof(Diagram) + count * sizeof(Vec));
    diagram->overview = overview;
    diagram->typesetter = flow->typesetter;
    diagram->size = flow->size;
    diagram->shows_ties = suits_diagram(overview) || chart_fits(overview, box_width(box));
    diagram->radius = suits_diagram(overview) ? DISC_PT : flow->size / 2;
    if (!suits_diagram(overview)) {
        set_as_list(flow, overview, diagram, box);
    } else {
        diagram->count = count;
        place_in_rows(flow, diagram, box);
    }
    flow_place_figure(flow, box, (Figure){paint_diagram, diagram, g_free});
}
