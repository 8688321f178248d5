#include "api/shared.h"
#include "base/error.h"
#include "base/limit.h"
#include "output/review.h"
#include "page/packet.h"

struct UcPrinter {
    PrintSettings settings;
    Style *style; /* read on first use */
    Typesetter *typesetter;
    SvgCache *svg_cache;
    GPtrArray *warnings;
    uint32_t expected_formats; /* a bit for each */
    GThread *loader; /* opens fonts ahead, and has the style and the typesetter until it is awaited */
};

G_STATIC_ASSERT((int)UC_FORMAT_JSON == (int)FORMAT_JSON && (int)UC_FORMAT_VTT == (int)FORMAT_VTT);

UcPrinter *uc_printer_new(void)
{
    UcPrinter *printer = g_new0(UcPrinter, 1);
    printer->settings = print_settings_default();
    printer->typesetter = typesetter_new();
    printer->svg_cache = svg_cache_new();
    printer->warnings = g_ptr_array_new_with_free_func(g_free);
    return printer;
}

static void await_loader(UcPrinter *printer)
{
    g_clear_pointer(&printer->loader, g_thread_join);
}

void uc_printer_free(UcPrinter *printer)
{
    if (!printer)
        return;
    await_loader(printer);
    print_settings_clear(&printer->settings);
    g_clear_pointer(&printer->style, style_free);
    svg_cache_free(printer->svg_cache);
    typesetter_free(printer->typesetter);
    g_ptr_array_unref(printer->warnings);
    g_free(printer);
}

bool uc_printer_option(size_t index, UcOption *option)
{
    return api_describe_option(PRINT_OPTIONS, index, option);
}

static bool read_style(UcPrinter *printer, GError **error)
{
    await_loader(printer);
    if (!printer->style)
        printer->style = style_read(printer->settings.style ? printer->settings.style : "hatched", error);
    return printer->style != NULL;
}

bool uc_printer_set(UcPrinter *printer, const char *name, const char *value, GError **error)
{
    if (!option_set(PRINT_OPTIONS, &printer->settings, name, value, error))
        return false;
    if (!g_str_equal(name, "style"))
        return true;
    await_loader(printer);
    g_clear_pointer(&printer->style, style_free);
    return read_style(printer, error);
}

void uc_printer_use_threads(UcPrinter *printer, int32_t most)
{
    printer->settings.threads = most;
}

void uc_printer_on_progress(UcPrinter *printer, UcProgress *progress, void *data)
{
    printer->settings.progress = progress;
    printer->settings.progress_data = data;
}

static void *load_fonts(void *data)
{
    const UcPrinter *printer = data;
    const Style *style = printer->style;
    const Font fonts[] = {{style->title_font, .size = 1, .bold = true},
                          {style->text_font, .size = 1},
                          {style->number_font, .size = 1, .bold = true}};
    for (size_t i = 0; i < G_N_ELEMENTS(fonts); i++)
        label_bounds(printer->typesetter, &(Label){.text = "Room 1", .font = fonts[i]});
    return NULL;
}

/* The caller has a dungeon to roll or read meanwhile. */
static void start_loader(UcPrinter *printer, UcFormat format)
{
    const uint32_t drawn = 1U << UC_FORMAT_PDF | 1U << UC_FORMAT_SVG | 1U << UC_FORMAT_PNG;
    if (printer->settings.threads > 1 && drawn & 1U << format && !(drawn & printer->expected_formats)
        && read_style(printer, NULL))
        printer->loader = g_thread_try_new("undercroft", load_fonts, printer, NULL);
}

bool uc_printer_expect(UcPrinter *printer, UcFormat format, GError **error)
{
    start_loader(printer, format);
    printer->expected_formats |= 1U << format;
    const PrintSettings *settings = &printer->settings;
    const double pixels = MAX(settings->paper.x, settings->paper.y) / POINTS_AN_INCH * settings->dpi;
    if (format == UC_FORMAT_PNG && !settings->bare && round(pixels) > LIMIT_PIXELS_A_SIDE)
        return fail(error, "%.0f pixels is past the limit of %d pixels a side; lower --dpi", pixels,
                    LIMIT_PIXELS_A_SIDE);
    return review_settings(settings, error);
}

bool uc_printer_wants_log(const UcPrinter *printer)
{
    PageList pages;
    return printer->settings.pages && page_list_parse(printer->settings.pages, &pages, NULL)
           && page_list_has(&pages, PAGES_LOG);
}

GStrv uc_printer_take_warnings(UcPrinter *printer)
{
    return api_take_lines(printer->warnings);
}

const char *const *uc_format_endings(void)
{
    return FORMAT_NAMES;
}

bool api_press(UcPrinter *printer, Press *press, GError **error)
{
    if (!read_style(printer, error))
        return false;
    *press = (Press){&printer->settings, printer->style,    printer->typesetter,
                     printer->svg_cache, printer->warnings, printer->expected_formats};
    return true;
}

GPtrArray *uc_dungeon_print(UcDungeon *dungeon, UcPrinter *printer, UcFormat format, GError **error)
{
    Press press;
    if (!api_press(printer, &press, error))
        return NULL;
    g_autoptr(GPtrArray) files =
        press_dungeon(&press, dungeon->dungeon, api_plans(dungeon), (Format)format, error);
    if (files && format == UC_FORMAT_JSON && g_bytes_get_size(files->pdata[0]) > LIMIT_FILE_BYTES) {
        fail(error,
             "the saved file would be past the limit of %d MB, and could not be opened again; ask for fewer "
             "rooms, or keep the recipe instead",
             LIMIT_FILE_BYTES >> 20);
        return NULL;
    }
    return g_steal_pointer(&files);
}

GPtrArray *uc_contact_sheet_print(const GPtrArray *dungeons, UcPrinter *printer, UcFormat format,
                                  GError **error)
{
    g_autoptr(GPtrArray) models = g_ptr_array_new();
    EACH (const UcDungeon, dungeon, dungeons)
        g_ptr_array_add(models, dungeon->dungeon);
    Press press;
    return api_press(printer, &press, error) ? press_contact_sheet(&press, models, (Format)format, error)
                                             : NULL;
}

bool uc_dungeon_draw(UcDungeon *dungeon, UcPrinter *printer, int32_t level, cairo_t *cr, double width,
                     double height, GError **error)
{
    const GPtrArray *levels = dungeon->dungeon->levels;
    if (level < 1 || (guint)level > levels->len)
        return fail(error, "there is no level %d; the last is %u", level, levels->len);
    if (!(width > 0 && height > 0))
        return fail(error, "a map needs a width and a height above zero");
    Press press;
    if (!api_press(printer, &press, error))
        return false;
    press_draw_level(&press, dungeon->dungeon, levels->pdata[level - 1], cr, (Vec){width, height});
    return cairo_status(cr) == CAIRO_STATUS_SUCCESS
           || fail(error, "cannot draw: %s", cairo_status_to_string(cairo_status(cr)));
}
