#include "page/typeset/flow.h"

#include "base/each.h"
#include "page/typeset/heading.h"
#include "page/typeset/markdown.h"

static const double BEST_COLUMN_PT = 245, LEAST_COLUMN_PT = 200;
static const double LEAST_TYPE_PT = 8, MOST_TYPE_PT = 9.25;
static const double GUTTER_EMS = 2.1, BLOCK_SPACE_EMS = 1.3;
static const double FOOTER_TYPE = 0.72, FOLIO_EMS = 3.2;
enum { MOST_FOOTER_LINES = 4 };

/* Text, or else a figure. */
typedef struct {
    Slab slab;
    Figure figure;
    Box box;
} Piece;

static void clear_piece(void *data)
{
    Piece *piece = data;
    if (piece->slab.galley)
        galley_unref(piece->slab.galley);
    if (piece->figure.free_data)
        piece->figure.free_data(piece->figure.data);
}

static void paint_pieces(Canvas *canvas, void *data)
{
    EACH_VALUE (const Piece, piece, (GArray *)data) {
        if (piece->slab.galley)
            slab_draw(&piece->slab, canvas);
        else if (box_overlaps(box_grown(piece->box, 1), canvas_visible(canvas)))
            piece->figure.paint(canvas, piece->box, piece->figure.data);
    }
}

static void free_pieces(void *data)
{
    g_array_unref(data);
}

static void set_footer(Flow *flow, const char *text)
{
    const Font font = {.family = FONT_SANS, .size = FOOTER_TYPE * flow->size};
    const double width = fmax(box_width(flow->frame) - FOLIO_EMS * flow->size, flow->size);
    PangoLayout *layout = text_layout(flow->typesetter, text, font, width, NULL);
    if (pango_layout_get_line_count(layout) > MOST_FOOTER_LINES) {
        pango_layout_set_single_paragraph_mode(layout, true);
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
        pango_layout_set_height(layout, -MOST_FOOTER_LINES);
    }
    flow->footer = galley_new(flow->typesetter, width, font.size);
    galley_add_cells(flow->footer, &(Cell){layout, 0, width, ANCHOR_LEFT, TEXT_GREY}, 1);
    flow->footer_top = flow->frame.bottom - galley_whole_height(flow->footer);
    flow->frame.bottom = flow->footer_top - flow->size;
}

Flow *flow_new(Document *document, Typesetter *typesetter, Sheet sheet, const char *footer)
{
    const double width = box_width(sheet.frame);
    Flow *flow = g_new(Flow, 1);
    *flow = (Flow){
        .document = document,
        .typesetter = typesetter,
        .title_family = FONT_DISPLAY,
        .paper = sheet.size,
        .frame = sheet.frame,
        .columns = (int32_t)fmax(1, fmin(round(width / BEST_COLUMN_PT), floor(width / LEAST_COLUMN_PT))),
        .top = sheet.frame.top,
    };
    /* By quarter points: 8 on a mini-zine's panel, 8.75 on A5 and the most from A4 up. */
    flow->size = CLAMP(round(4 * (6.9 + width / 190)) / 4, LEAST_TYPE_PT, MOST_TYPE_PT);
    if (footer)
        set_footer(flow, footer);
    return flow;
}

void flow_finish(Flow *flow)
{
    flow_break_page(flow);
    if (flow->footer)
        galley_unref(flow->footer);
    g_free(flow);
}

double flow_gutter(const Flow *flow)
{
    return GUTTER_EMS * flow->size;
}

double flow_column_width(const Flow *flow)
{
    return (box_width(flow->frame) + flow_gutter(flow)) / flow->columns - flow_gutter(flow);
}

Box flow_column(const Flow *flow, int32_t index)
{
    const double left = flow->frame.left + index * (flow_column_width(flow) + flow_gutter(flow));
    return (Box){left, flow->top, left + flow_column_width(flow), flow->frame.bottom};
}

Galley *flow_galley(const Flow *flow)
{
    return galley_new(flow->typesetter, flow_column_width(flow), flow->size);
}

Galley *flow_wide_galley(const Flow *flow)
{
    return galley_new(flow->typesetter, box_width(flow->frame), flow->size);
}

double flow_room(const Flow *flow)
{
    return flow->frame.bottom - flow->top;
}

static void place_footer(Flow *flow)
{
    const Vec corner = {flow->frame.left, flow->footer_top};
    flow_place_galley(flow, flow->footer, corner);

    g_autoptr(Galley) folio = flow_wide_galley(flow);
    g_autofree char *number = g_strdup_printf("%u", flow->document->pages->len - flow->uncounted);
    galley_add_text(folio, number, (Font){FONT_SANS, flow->footer->size, .bold = true}, ANCHOR_RIGHT,
                    COLOUR_BLACK);
    flow_place_galley(flow, folio, corner);
}

void flow_break_page(Flow *flow)
{
    if (flow->page && flow->footer)
        place_footer(flow);
    flow->page = NULL;
    flow->top = flow->frame.top;
}

void flow_need(Flow *flow, double height)
{
    if (height > flow_room(flow))
        flow_break_page(flow);
}

void flow_advance(Flow *flow, double foot)
{
    if (flow->page)
        flow->top = foot + BLOCK_SPACE_EMS * flow->size;
}

static void place_piece(Flow *flow, Piece piece)
{
    if (!flow->page) {
        GArray *pieces = g_array_new(false, false, sizeof(Piece));
        g_array_set_clear_func(pieces, clear_piece);
        flow->page = document_add_page(flow->document, flow->paper, paint_pieces, pieces, free_pieces);
    }
    g_array_append_val((GArray *)flow->page->data, piece);
}

void flow_place_slab(Flow *flow, Slab slab)
{
    galley_ref(slab.galley);
    place_piece(flow, (Piece){.slab = slab});
    slab_add_bookmarks(&slab, flow->page);
}

double flow_place_galley(Flow *flow, Galley *galley, Vec top_left)
{
    flow_place_slab(flow, (Slab){.galley = galley, .rows = {0, galley->rows->len}, .top_left = top_left});
    return top_left.y + galley_whole_height(galley);
}

void flow_place_figure(Flow *flow, Box box, Figure figure)
{
    place_piece(flow, (Piece){.figure = figure, .box = box});
}

/* Kept whole where a page can hold it. */
static void add_across(Flow *flow, Galley *galley)
{
    flow_need(flow, galley_whole_height(galley));
    for (Rows rows = {0}; rows.end < galley->rows->len;) {
        if (rows.end > 0)
            flow_break_page(flow);
        rows = galley_cut(galley, rows.end, flow_room(flow), flow_room(flow));
        flow_place_slab(flow,
                        (Slab){.galley = galley, .rows = rows, .top_left = {flow->frame.left, flow->top}});
        flow_advance(flow, flow->top + galley_height(galley, rows));
    }
}

static void add_title_across(Flow *flow, const char *title, const char *subtitle, const char *bookmark,
                             double ems)
{
    g_autoptr(Galley) galley = flow_wide_galley(flow);
    if (bookmark)
        galley_bookmark(galley, bookmark, 0, false);
    galley_add_title(galley, title, subtitle, flow->title_family, ems);
    add_across(flow, galley);
}

void flow_add_title(Flow *flow, const char *title, const char *subtitle, const char *bookmark)
{
    add_title_across(flow, title, subtitle, bookmark, TITLE_EMS);
}

void flow_add_section(Flow *flow, const char *title, const char *subtitle, const char *bookmark)
{
    add_title_across(flow, title, subtitle, bookmark, SECTION_EMS);
}

void flow_add_markdown(Flow *flow, const char *markdown)
{
    g_autoptr(Galley) galley = flow_galley(flow);
    galley_add_markdown(galley, markdown, (Voice){.bookmarks = true});
    flow_add_columns(flow, galley, NULL, true);
}
