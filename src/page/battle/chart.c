/* The page that shows where each sheet or piece goes. */
#include "page/battle/stationery.h"

#include <string.h>

static const Colour SHEET_TINT = {0.93, 0.93, 0.93};
static const double GAP_POINTS = 6;
static const double SHEET_EDGE_POINTS = 0.9;
static const double JOIN_POINTS = 0.6;

typedef struct {
    Typesetter *typesetter;
    PangoLayout *title, *advice;
    Box frame;
    Style style; /* shares its strings with the packet's */
    MapArt *art;
    Projection projection;
    GArray *marks;
    bool sheets;
} Chart;

static void chart_free(void *data)
{
    Chart *chart = data;
    g_object_unref(chart->title);
    g_object_unref(chart->advice);
    map_art_free(chart->art);
    g_array_unref(chart->marks);
    g_free(chart);
}

static void trace_marks(cairo_t *cr, const Chart *chart)
{
    EACH_VALUE (const ChartMark, mark, chart->marks)
        path_add_box(cr, project_box(chart->projection, mark->squares));
}

static void trace_floors(cairo_t *cr, const Chart *chart, const Plan *plan)
{
    EACH_VALUE (const Floor, floor, plan->floors)
        EACH_VALUE (const Line, outline, floor->outlines) {
            cairo_new_sub_path(cr);
            for (uint32_t i = 0; i < outline->count; i++) {
                const Vec at = project(chart->projection, outline->points[i]);
                cairo_line_to(cr, at.x, at.y);
            }
            cairo_close_path(cr);
        }
}

/* Shows where a piece ends with no wall: where it is cut from a large floor, or one cave runs into the next.
 */
static void draw_joins(Canvas *canvas, const Chart *chart, const ChartMark *mark)
{
    cairo_t *cr = hairline(canvas, COLOUR_BLACK);
    cairo_save(cr);
    cairo_set_line_width(cr, JOIN_POINTS);
    path_add_box(cr, box_grown(project_box(chart->projection, mark->squares), JOIN_POINTS));
    cairo_clip(cr);
    trace_floors(cr, chart, mark->floors);
    cairo_clip_preserve(cr);
    path_add_box(cr, project_box(chart->projection, mark->squares));
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_name(Canvas *canvas, const Chart *chart, const ChartMark *mark)
{
    const Box box = project_box(chart->projection, mark->squares);
    const double size =
        chart->sheets ? CLAMP(box_width(box) / 4, 3, 16) : CLAMP(chart->projection.scale * 0.7, 4, 10);
    label_draw(canvas, LAYER_TEXT, chart->typesetter,
               &(Label){.text = mark->name,
                        .font = {.family = FONT_SANS, .size = size, .bold = true},
                        .at = project(chart->projection, mark->tag),
                        .anchor = ANCHOR_CENTRE,
                        .halo = size / 6});
}

static void paint_chart(Canvas *canvas, void *data)
{
    const Chart *chart = data;
    const Vec corner = {chart->frame.left, chart->frame.top};
    text_draw(canvas, LAYER_TEXT, chart->title, corner, COLOUR_BLACK);
    text_draw(canvas, LAYER_TEXT, chart->advice, (Vec){corner.x, corner.y + text_size(chart->title).y},
              COLOUR_BLACK);
    if (chart->sheets) {
        cairo_t *cr = canvas_layer(canvas, LAYER_PAPER);
        trace_marks(cr, chart);
        set_colour(cr, SHEET_TINT);
        cairo_fill(cr);
    }
    map_art_draw(chart->art, canvas, chart->projection.origin);
    if (chart->sheets) {
        cairo_t *cr = hairline(canvas, COLOUR_BLACK);
        cairo_set_line_width(cr, SHEET_EDGE_POINTS);
        trace_marks(cr, chart);
        cairo_stroke(cr);
    }
    EACH_VALUE (const ChartMark, mark, chart->marks)
        if (mark->floors)
            draw_joins(canvas, chart, mark);
    EACH_VALUE (const ChartMark, mark, chart->marks)
        draw_name(canvas, chart, mark);
}

static char *chart_heading(const Packet *packet, const Plan *plan, bool sheets)
{
    const char *kind = sheets ? "Assembly chart" : "Chart of pieces";
    return packet->plans->len > 1 ? g_strdup_printf("%s, level %d", kind, plan->level->number)
                                  : g_strdup(kind);
}

static void set_words(Chart *chart, const Packet *packet, const char *heading, const char *advice)
{
    const double width = box_width(chart->frame);
    const double size = CLAMP(width / 55, 7, 10);
    const Font title = {.family = packet->style->title_font, .size = 2 * size, .bold = true};
    chart->title = text_layout(packet->typesetter, packet->document->title, title, width, NULL);
    pango_layout_set_ellipsize(chart->title, PANGO_ELLIPSIZE_END);
    pango_layout_set_single_paragraph_mode(chart->title, TRUE);

    g_autofree char *words =
        g_strdup_printf("%s. Print at 100%%, not “fit to page”, and measure a ruler. %s", heading, advice);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    bold->end_index = (guint)strlen(heading) + 1;
    pango_attr_list_insert(attributes, bold);
    chart->advice = text_layout(packet->typesetter, words,
                                (Font){.family = packet->style->text_font, .size = size}, width, attributes);
}

void add_chart(const Packet *packet, const Plan *plan, GArray *marks, bool sheets, const char *advice)
{
    Box squares = box_grown(plan->bounds, 1);
    EACH_VALUE (const ChartMark, mark, marks)
        squares = box_union(squares, mark->squares);
    const Sheet sheet = sheet_for(packet->settings, box_width(squares) > 1.2 * box_height(squares));
    Chart *chart = g_new(Chart, 1);
    *chart = (Chart){.typesetter = packet->typesetter,
                     .frame = sheet.frame,
                     .style = style_without_rock(packet->style),
                     .marks = g_array_ref(marks),
                     .sheets = sheets};
    if (sheets)
        chart->style.ink = GUIDE_GREY; /* so that their edges stand out */
    g_autofree char *heading = chart_heading(packet, plan, sheets);
    set_words(chart, packet, heading, advice);

    Box below = sheet.frame;
    below.top +=
        MIN(text_size(chart->title).y + text_size(chart->advice).y + GAP_POINTS, 0.8 * box_height(below));
    chart->projection = projection_fit(squares, below);
    chart->art = map_art_new(&(MapSpec){.plan = plan,
                                        .style = &chart->style,
                                        .typesetter = packet->typesetter,
                                        .scale = chart->projection.scale,
                                        .thumbnail = true});
    Page *page = document_add_page(packet->document, sheet.size, paint_chart, chart, chart_free);
    page_add_bookmark(page, heading, 0, false, (Vec){0, 0});
}
