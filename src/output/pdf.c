#include "output/output.h"

#include "base/each.h"
#include "base/error.h"
#include "base/files.h"
#include "draw/canvas_target.h"
#include "output/qpdf/module.h"
#include "output/stream.h"

#include <cairo-pdf.h>
#include <dlfcn.h>

static const double MARK_LENGTH_POINTS = 5 * POINTS_A_MILLIMETRE;
static const double MARK_GAP_POINTS = 3 * POINTS_A_MILLIMETRE;
static const double MARK_WIDTH_POINTS = 0.25;

/* Marks stand clear of the bleed. */
static double mark_gap(const PrintSettings *settings)
{
    return MAX(settings->bleed, MARK_GAP_POINTS);
}

static void draw_crop_marks(cairo_t *cr, Vec size, double gap)
{
    for (int corner = 0; corner < 4; corner++) {
        const Vec at = {corner & 1 ? size.x : 0, corner & 2 ? size.y : 0};
        const Vec outward = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1};
        cairo_move_to(cr, at.x + outward.x * gap, at.y);
        cairo_rel_line_to(cr, outward.x * MARK_LENGTH_POINTS, 0);
        cairo_move_to(cr, at.x, at.y + outward.y * gap);
        cairo_rel_line_to(cr, 0, outward.y * MARK_LENGTH_POINTS);
    }
    set_colour(cr, COLOUR_BLACK);
    cairo_set_line_width(cr, MARK_WIDTH_POINTS);
    cairo_stroke(cr);
}

/* Returns the page's RoomLinks. */
static GArray *draw_page(cairo_t *cr, const Page *page, const PrintSettings *settings, double surround)
{
    cairo_pdf_surface_set_size(cairo_get_target(cr), page->size.x + 2 * surround,
                               page->size.y + 2 * surround);
    cairo_save(cr);
    set_colour(cr, COLOUR_WHITE);
    cairo_paint(cr);
    cairo_translate(cr, surround, surround);
    if (settings->crop_marks)
        draw_crop_marks(cr, page->size, mark_gap(settings));

    const CanvasTarget target = {.context = cr,
                                 .visible =
                                     box_grown((Box){0, 0, page->size.x, page->size.y}, settings->bleed),
                                 .links = g_array_new(FALSE, FALSE, sizeof(RoomLink))};
    if (settings->crop_marks) {
        path_add_box(cr, target.visible);
        cairo_clip(cr);
    }
    g_autoptr(Canvas) canvas = canvas_new(&target);
    page->paint(canvas, page->data);
    cairo_restore(cr);
    cairo_show_page(cr);
    return target.links;
}

/* It stays loaded. */
static const PdfModule *load_module(GError **error)
{
    g_autofree char *path = installed_path("lib/undercroft/pdf.so");
    void *handle = dlopen(path, RTLD_LAZY);
    const PdfModule *module = handle ? dlsym(handle, "UC_PDF_MODULE") : NULL;
    if (!module)
        fail(error, "cannot load the part of Undercroft that handles PDFs: %s", dlerror());
    return module;
}

GBytes *pdf_read_attachment(GBytes *file, const char *name, GError **error)
{
    const PdfModule *module = load_module(error);
    return module ? module->read_attachment(file, name, error) : NULL;
}

GBytes *pdf_write(const Document *document, const PrintSettings *settings, GError **error)
{
    g_autoptr(GString) drawn = g_string_new(NULL);
    g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    Finish finish = {.document = document, .links = links, .bleed = settings->bleed};
    finish.surround = settings->crop_marks ? mark_gap(settings) + MARK_LENGTH_POINTS : settings->bleed;
    if (settings->impose)
        finish.duplex = settings->duplex == DUPLEX_LONG_EDGE ? "/DuplexFlipLongEdge" : "/DuplexFlipShortEdge";

    cairo_t *cr = context_owning(cairo_pdf_surface_create_for_stream(stream_append, drawn, 1, 1));
    EACH (const Page, page, document->pages)
        g_ptr_array_add(links, draw_page(cr, page, settings, finish.surround));
    const PdfModule *module = context_finish(cr, error) ? load_module(error) : NULL;
    return module ? module->finish(drawn, &finish, error) : NULL;
}
