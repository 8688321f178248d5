#include "output/output.h"

#include "base/each.h"
#include "base/error.h"
#include "base/files.h"
#include "base/parallel.h"
#include "draw/canvas_target.h"
#include "output/qpdf/module.h"
#include "output/stream.h"

#include <cairo-pdf.h>
#include <dlfcn.h>
#include <pthread.h>

/* Each section embeds its own fonts, so there are only enough to keep a few threads busy. */
enum { USUAL_SECTIONS = 4, LEAST_PAGES_A_SECTION = 8 };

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

/* Pages that Cairo draws as one PDF, while other threads draw others. */
typedef struct {
    guint first, end;
    Section *drawn;
    GError *error;
} Run;

typedef struct {
    const PrintSettings *settings;
    Finish finish;
    GArray **links;
    GArray *runs;             /* Run */
    pthread_mutex_t painting; /* pages share a typesetter; most of the time goes on showing them */
    guint painted;
} Binding;

/* The maps that open a document are slow, and have few fonts in common with its text. The number of threads
 * has no say. */
static GArray *runs_of(const GPtrArray *pages)
{
    const guint longest = MAX(LEAST_PAGES_A_SECTION, (pages->len + USUAL_SECTIONS - 1) / USUAL_SECTIONS);
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
    for (Run run = {0}; run.first < pages->len; run.first = run.end) {
        const bool of_maps = ((const Page *)pages->pdata[run.first])->square > 0;
        while (run.end < pages->len && run.end - run.first < longest
               && (runs->len > 0 || of_maps == (((const Page *)pages->pdata[run.end])->square > 0)))
            run.end++;
        g_array_append_val(runs, run);
    }
    return runs;
}

static void draw_run(uint32_t index, void *data)
{
    Binding *binding = data;
    Run *run = &g_array_index(binding->runs, Run, index);
    g_autoptr(GString) drawn = g_string_new(NULL);
    cairo_t *cr = context_owning(cairo_pdf_surface_create_for_stream(stream_append, drawn, 1, 1));
    for (guint i = run->first; i < run->end; i++) {
        pthread_mutex_lock(&binding->painting);
        tell_progress(binding->settings, binding->painted++, binding->finish.document->pages->len);
        binding->links[i] = draw_page(cr, binding->finish.document->pages->pdata[i], binding->settings,
                                      binding->finish.surround);
        pthread_mutex_unlock(&binding->painting);
        cairo_show_page(cr);
    }
    const PdfModule *module = context_finish(cr, &run->error) ? load_module(&run->error) : NULL;
    if (module)
        run->drawn = module->open_section(g_steal_pointer(&drawn));
}

static GBytes *bind_runs(const Binding *binding, GError **error)
{
    const PdfModule *module = load_module(error);
    g_autoptr(GPtrArray) sections =
        g_ptr_array_new_with_free_func(module ? (GDestroyNotify)module->close_section : NULL);
    bool sound = module != NULL;
    EACH_VALUE (Run, run, binding->runs) {
        if (run->drawn)
            g_ptr_array_add(sections, run->drawn);
        else if (sound)
            sound = fail(error, "%s", run->error->message);
        g_clear_error(&run->error);
    }
    return sound ? module->finish((Section **)sections->pdata, sections->len, &binding->finish, error) : NULL;
}

GBytes *pdf_write(const Document *document, const PrintSettings *settings, GError **error)
{
    g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_ptr_array_set_size(links, (gint)document->pages->len);
    Finish finish = {.document = document, .links = (GArray **)links->pdata, .bleed = settings->bleed};
    finish.surround = settings->crop_marks ? mark_gap(settings) + MARK_LENGTH_POINTS : settings->bleed;
    if (settings->impose)
        finish.duplex = settings->duplex == DUPLEX_LONG_EDGE ? "/DuplexFlipLongEdge" : "/DuplexFlipShortEdge";

    g_autoptr(GArray) runs = runs_of(document->pages);
    Binding binding = {settings, finish, (GArray **)links->pdata, runs, PTHREAD_MUTEX_INITIALIZER, 0};
    parallel_run(settings->threads, runs->len, draw_run, &binding);
    pthread_mutex_destroy(&binding.painting);
    return bind_runs(&binding, error);
}
