#include "output/press.h"

#include "base/error.h"
#include "base/limit.h"
#include "draw/canvas_target.h"
#include "formats/markdown.h"
#include "formats/saved.h"
#include "output/output.h"
#include "output/review.h"
#include "output/vtt.h"
#include "page/contact_sheet.h"
#include "page/impose.h"
#include "page/packet.h"

const char *const FORMAT_NAMES[] = {"pdf", "svg", "png", "json", "md", "dd2vtt", NULL};

/* A map that is scaled to the largest page can come out a hair larger. */
static const double ROUNDING_INCHES = 1e-6;

static GPtrArray *one_file(GBytes *bytes)
{
    if (!bytes)
        return NULL;
    GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_add(files, bytes);
    return files;
}

static GPtrArray *file_a_page(const Press *press, const Document *document, Format format, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    EACH (const Page, page, document->pages) {
        tell_progress(press->settings, page_index, document->pages->len);
        GBytes *file = format == FORMAT_SVG
                           ? svg_write(page, document->title, press->settings, press->svg_cache, error)
                           : png_write(page, press->settings, error);
        if (!file)
            return NULL;
        g_ptr_array_add(files, file);
    }
    return g_steal_pointer(&files);
}

static bool check_pages(const Document *document, Format format, GError **error)
{
    if (format != FORMAT_PDF && format != FORMAT_SVG && format != FORMAT_PNG)
        return fail(error, "these pages can be written as PDF, SVG or PNG, but not as .%s",
                    FORMAT_NAMES[format]);
    if (document->pages->len == 0)
        return fail(error, "there is nothing to print on the pages asked for");
    EACH (const Page, page, document->pages) {
        const double inches = MAX(page->size.x, page->size.y) / POINTS_AN_INCH;
        if (format != FORMAT_PNG && !(inches <= LIMIT_PAGE_INCHES + ROUNDING_INCHES))
            return fail(error, "a page of %.0f inches is past the limit of %d; give a smaller --width",
                        inches, LIMIT_PAGE_INCHES);
    }
    return true;
}

GPtrArray *press_document(const Press *press, Document *document, Format format, GError **error)
{
    if (!review_settings(press->settings, error) || !check_pages(document, format, error))
        return NULL;
    bool has_squares = false;
    EACH (const Page, page, document->pages)
        has_squares |= page->square > 0;
    review_format(press, format, has_squares && !press->settings->impose);
    document_impose(document, press->settings);
    GPtrArray *files = format == FORMAT_PDF ? one_file(pdf_write(document, press->settings, error))
                                            : file_a_page(press, document, format, error);
    g_autofree char *missing = typesetter_take_missing(press->typesetter);
    if (missing)
        document_warn(document, "no installed font has the characters %s, which print as boxes", missing);
    EACH (const char, warning, document->warnings)
        g_ptr_array_add(press->warnings, g_strdup(warning));
    return files;
}

static const char *usual_pages(const PrintSettings *settings, Format format)
{
    if (settings->cutouts || settings->battle_scale > 0)
        return "battle";
    if (settings->reveal)
        return "player";
    return (format == FORMAT_PDF && !settings->bare) || settings->impose ? "map,key" : "map";
}

static GPtrArray *press_pages(const Press *press, const Dungeon *dungeon, const GPtrArray *plans,
                              const PageList *list, Format format, GError **error)
{
    g_autoptr(Document) document = document_new(dungeon->title);
    const Packet packet = {dungeon, plans, press->settings, press->style, press->typesetter, document};
    if (!review_settings(press->settings, error) || !review_pages(press, list, error))
        return NULL;
    tell_progress(press->settings, 0, 0);
    /* First, so that the pages can use the memory that it frees. */
    if (format == FORMAT_PDF && page_list_has(list, PAGES_KEY))
        document->attachment = saved_write(dungeon);
    return packet_add_pages(&packet, list, error) ? press_document(press, document, format, error) : NULL;
}

GPtrArray *press_dungeon(const Press *press, const Dungeon *dungeon, const GPtrArray *plans, Format format,
                         GError **error)
{

    const PrintSettings *settings = press->settings;
    PageList list;
    if (!page_list_parse(settings->pages ? settings->pages : usual_pages(settings, format), &list, error))
        return NULL;
    if (format == FORMAT_VTT) {
        review_format(press, format, true);
        return vtt_write(press, dungeon, error);
    }
    if (format != FORMAT_JSON && format != FORMAT_MARKDOWN)
        return press_pages(press, dungeon, plans, &list, format, error);
    if (!page_list_is_for_players(&list))
        return one_file(format == FORMAT_JSON ? saved_write(dungeon) : markdown_write(dungeon));
    fail(
        error,
        "a .%s file holds the dungeon's secrets, but only players' pages were asked for; write it on its own",
        FORMAT_NAMES[format]);
    return NULL;
}

GPtrArray *press_contact_sheet(const Press *press, const GPtrArray *dungeons, Format format, GError **error)
{
    g_autoptr(Document) document = document_new("Contact sheet");
    const Packet packet = {.settings = press->settings,
                           .style = press->style,
                           .typesetter = press->typesetter,
                           .document = document};
    if (!review_settings(press->settings, error))
        return NULL;
    add_contact_sheet(&packet, dungeons);
    return press_document(press, document, format, error);
}

void press_draw_level(const Press *press, const Dungeon *dungeon, const Level *level, cairo_t *cr, Vec size)
{
    g_autoptr(Plan) plan = plan_new(dungeon, level);
    const Box frame = {0, 0, size.x, size.y};
    const Projection projection = projection_fit(box_grown(plan->bounds, map_margin(press->style)), frame);
    g_autoptr(MapArt) art = map_art_new(&(MapSpec){.plan = plan,
                                                   .style = press->style,
                                                   .typesetter = press->typesetter,
                                                   .scale = projection.scale,
                                                   .threads = press->settings->threads,
                                                   .numbers = true,
                                                   .codes = press->settings->codes});
    const bool raster = cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
    g_autoptr(Canvas) canvas = canvas_new(&(CanvasTarget){.context = cr, .visible = frame, .raster = raster});
    canvas_push_clip(canvas, frame);
    map_art_draw(art, canvas, projection.origin);
    canvas_pop_clip(canvas);
}
