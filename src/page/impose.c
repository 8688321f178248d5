#include "page/impose.h"

#include "base/each.h"

enum { BOOKLET_PAGES_A_SHEET = 4, ZINE_COLUMNS = 4, ZINE_PANELS = 8 };

static const Colour GUIDE_GREY = {0.6, 0.6, 0.6};
static const double GUIDE_POINTS = 0.3;

typedef struct {
    const Page *page;
    cairo_matrix_t placement;
} Panel;

/* One side of a sheet. */
typedef struct {
    Panel panels[ZINE_PANELS];
    int32_t count;
    Box slit; /* where a mini-zine is cut; else empty */
} Side;

static void paint_side(Canvas *canvas, void *data)
{
    const Side *side = data;
    for (const Panel *panel = side->panels; panel < side->panels + side->count; panel++) {
        canvas_push_placed(canvas, &panel->placement, (Box){0, 0, panel->page->size.x, panel->page->size.y});
        panel->page->paint(canvas, panel->page->data);
        canvas_pop_clip(canvas);
    }
    if (box_width(side->slit) <= 0)
        return;
    cairo_t *cr = canvas_layer(canvas, LAYER_TEXT);
    set_colour(cr, GUIDE_GREY);
    cairo_set_line_width(cr, GUIDE_POINTS);
    cairo_set_dash(cr, (const double[]){3, 2}, 2, 0);
    cairo_move_to(cr, side->slit.left, side->slit.top);
    cairo_line_to(cr, side->slit.right, side->slit.top);
    cairo_stroke(cr);
}

static Page *add_side(Document *document, const PrintSettings *settings)
{
    const Vec size = {settings->paper.y, settings->paper.x};
    return document_add_page(document, size, paint_side, g_new0(Side, 1), g_free);
}

/* A page that lies the other way from its place is turned to be read from the right, as in a book. */
static void place(Page *sheet, const Page *page, Box box, bool upside_down)
{
    const bool across = (page->size.x > page->size.y) != (box_width(box) > box_height(box));
    const Vec size = across ? (Vec){page->size.y, page->size.x} : page->size;
    const double shrink = MIN(1, MIN(box_width(box) / size.x, box_height(box) / size.y));
    const double scale = upside_down ? -shrink : shrink;
    const Vec centre = box_centre(box);

    Side *side = sheet->data;
    Panel *panel = &side->panels[side->count++];
    panel->page = page;
    panel->placement = across ? (cairo_matrix_t){0, -scale, scale, 0, centre.x, centre.y}
                              : (cairo_matrix_t){scale, 0, 0, scale, centre.x, centre.y};
    cairo_matrix_translate(&panel->placement, -page->size.x / 2, -page->size.y / 2);
}

/* Pages past the end are the blanks that pad it. */
static void place_numbered(Page *sheet, const GPtrArray *pages, guint index, Box box, bool upside_down)
{
    if (index < pages->len)
        place(sheet, pages->pdata[index], box, upside_down);
}

static void impose_booklet(Document *document, const GPtrArray *pages, const PrintSettings *settings)
{
    const guint sheets = (pages->len + BOOKLET_PAGES_A_SHEET - 1) / BOOKLET_PAGES_A_SHEET;
    const guint last = sheets * BOOKLET_PAGES_A_SHEET - 1;
    for (guint number = 0; number < 2 * sheets; number++) {
        Page *sheet = add_side(document, settings);
        const Box left = {0, 0, sheet->size.x / 2, sheet->size.y};
        const Box right = {sheet->size.x / 2, 0, sheet->size.x, sheet->size.y};
        const bool back = number % 2 == 1;
        const bool upside_down = back && settings->duplex == DUPLEX_LONG_EDGE;
        const bool early_on_left = back && !upside_down;
        place_numbered(sheet, pages, early_on_left ? number : last - number, left, upside_down);
        place_numbered(sheet, pages, early_on_left ? last - number : number, right, upside_down);
    }
}

static void add_zine_front(Document *document, const GPtrArray *panels, guint first,
                           const PrintSettings *settings)
{
    static const guint ORDER[ZINE_PANELS] = {5, 4, 3, 2, 6, 7, 8, 1}; /* the top row is upside down */
    Page *sheet = add_side(document, settings);
    const Vec size = {sheet->size.x / ZINE_COLUMNS, sheet->size.y / 2};
    for (int i = 0; i < ZINE_PANELS; i++) {
        const bool upper = i < ZINE_COLUMNS;
        const Vec corner = {size.x * (i % ZINE_COLUMNS), upper ? 0 : size.y};
        place_numbered(sheet, panels, first + ORDER[i] - 1,
                       (Box){corner.x, corner.y, corner.x + size.x, corner.y + size.y}, upper);
    }
    ((Side *)sheet->data)->slit = (Box){size.x, size.y, 3 * size.x, size.y};
}

/* Pages that were set for the whole sheet go on the backs. */
static void impose_mini_zine(Document *document, const GPtrArray *pages, const PrintSettings *settings)
{
    g_autoptr(GPtrArray) panels = g_ptr_array_new();
    g_autoptr(GPtrArray) backs = g_ptr_array_new();
    EACH (Page, page, pages)
        g_ptr_array_add(MAX(page->size.x, page->size.y) > settings->paper.x ? backs : panels, page);
    const guint sheets = MAX((panels->len + ZINE_PANELS - 1) / ZINE_PANELS, backs->len);
    for (guint number = 0; number < sheets; number++) {
        add_zine_front(document, panels, number * ZINE_PANELS, settings);
        if (backs->len == 0)
            continue;
        Page *sheet = add_side(document, settings);
        place(sheet, backs->pdata[number % backs->len], (Box){0, 0, sheet->size.x, sheet->size.y},
              settings->duplex == DUPLEX_LONG_EDGE);
    }
    if (sheets > 1)
        document_warn(document,
                      "this takes %u mini-zines of eight panels; for one, print less or use larger paper",
                      sheets);
}

static void carry_bookmarks(Page *sheet, guint index)
{
    g_autofree char *name = g_strdup_printf("Side %u", index + 1);
    page_add_bookmark(sheet, name, 0, false, (Vec){0, 0});
    const Side *side = sheet->data;
    for (const Panel *panel = side->panels; panel < side->panels + side->count; panel++)
        EACH_VALUE (const Bookmark, bookmark, panel->page->bookmarks) {
            Vec at = bookmark->at;
            cairo_matrix_transform_point(&panel->placement, &at.x, &at.y);
            page_add_bookmark(sheet, bookmark->title, bookmark->room, true, at);
        }
}

void document_impose(Document *document, const PrintSettings *settings)
{
    if (settings->impose == IMPOSE_NONE)
        return;
    const GPtrArray *pages = document_take_pages(document);
    if (settings->impose == IMPOSE_BOOKLET)
        impose_booklet(document, pages, settings);
    else
        impose_mini_zine(document, pages, settings);
    EACH (Page, sheet, document->pages)
        carry_bookmarks(sheet, sheet_index);
}
