#include "page/settings.h"

#include "base/error.h"
#include "base/names.h"
#include "base/parallel.h"
#include "page/packet.h"
#include "page/paper.h"

static const char *const IMPOSITION_NAMES[] = {"none", "booklet", "mini-zine", NULL};
static const char *const DUPLEX_NAMES[] = {"short-edge", "long-edge", NULL};

/* The usual margin is this share of the page's shorter side, within what printers reach and readers like. */
static const double MARGIN_SHARE = 0.06;
static const double LEAST_MARGIN_POINTS = 5 * POINTS_A_MILLIMETRE;
static const double MOST_MARGIN_POINTS = 20 * POINTS_A_MILLIMETRE;

/* The option's bounds are in millimetres. */
static bool read_length(const Option *option, void *field, const char *text, GError **error)
{
    double points = 0;
    if (!length_parse(text, &points, error))
        return false;
    if (points < option->least * POINTS_A_MILLIMETRE)
        return fail(error, "%s is too small; the least is %dmm", text, option->least);
    if (option->most && points > option->most * POINTS_A_MILLIMETRE)
        return fail(error, "%s is past the limit of %dmm", text, option->most);
    *(double *)field = points;
    return true;
}

/* Its field is the whole of the settings. */
static bool read_paper(G_GNUC_UNUSED const Option *option, void *field, const char *text, GError **error)
{
    PrintSettings *settings = field;
    bool wide = false;
    if (!paper_parse(text, &settings->paper, &wide, error))
        return false;
    if (wide && settings->orientation == ORIENTATION_TO_SUIT)
        settings->orientation = ORIENTATION_LANDSCAPE;
    return true;
}

static bool read_orientation(const Option *option, void *field, const char *text, GError **error)
{
    bool chosen = false;
    if (!option_read_flag(option, &chosen, text, error))
        return false;
    Orientation *orientation = field;
    const Orientation named =
        g_str_equal(option->name, "portrait") ? ORIENTATION_PORTRAIT : ORIENTATION_LANDSCAPE;
    if (chosen)
        *orientation = named;
    else if (*orientation == named)
        *orientation = ORIENTATION_TO_SUIT;
    return true;
}

static bool read_reveal(const Option *option, void *field, const char *text, GError **error)
{
    if (g_ascii_strcasecmp(text, "all") != 0) {
        g_autoptr(GArray) numbers = number_list_parse(text, error);
        if (!numbers)
            return false;
    }
    return option_read_text(option, field, text, error);
}

#define AT(field) .offset = offsetof(PrintSettings, field)

const Option PRINT_OPTIONS[] = {
    {"pages", "LIST", "Any of map, key, one-page, player, battle, handouts and log; or all", option_read_text,
     AT(pages), .choices = PAGE_KIND_NAMES},
    {"paper", "NAME", "A0 to A6, letter, half-letter, legal, tabloid, WxHmm or WxHin", read_paper,
     .offset = 0},
    {"portrait", NULL, "Keep pages upright", read_orientation, AT(orientation)},
    {"landscape", NULL, "Turn pages on their side", read_orientation, AT(orientation)},
    {"margin", "LENGTH", "White edge of each page, such as 10mm or 0.5in", read_length, AT(margin)},
    {"style", "NAME", "How the map looks: a built-in style or a file", option_read_path, AT(style)},
    {"bare", NULL, "The map alone, with no paper, title or legend", option_read_flag, AT(bare)},
    {"width", "LENGTH", "Width of a bare map, such as 120mm", read_length, AT(width), .least = 10},
    {"codes", NULL, "Mark each room's contents under its number", option_read_flag, AT(codes)},
    {"reveal", "LIST", "Rooms that the players have found, such as 1-6,9; or all", read_reveal, AT(reveal)},
    {"battle-scale", "LENGTH", "What 5 ft measures on battle sheets (default 1in)", read_length,
     AT(battle_scale), .least = 5, .most = 100},
    {"cutouts", NULL, "Battle sheets as separate rooms and corridors, to cut out", option_read_flag,
     AT(cutouts)},
    {"dpi", "N", "Resolution of a PNG (default 300)", option_read_number, AT(dpi), .least = 10, .most = 4800},
    {"px-per-square", "N", "Size of a PNG or VTT picture, by its squares", option_read_number,
     AT(px_per_square), .least = 2, .most = 2000},
    {"transparent", NULL, "Leave the paper out of an SVG or PNG", option_read_flag, AT(transparent)},
    {"live-text", NULL, "Keep an SVG's text editable; it then needs the fonts", option_read_flag,
     AT(live_text)},
    {"bleed", "LENGTH", "Paper beyond the trim of a PDF, such as 3mm", read_length, AT(bleed), .most = 25},
    {"crop-marks", NULL, "Mark where to trim a PDF", option_read_flag, AT(crop_marks)},
    {"impose", "NAME", "Arrange pages for folding: booklet or mini-zine", option_read_choice, AT(impose),
     .choices = IMPOSITION_NAMES},
    {"duplex", "EDGE", "How the printer turns imposed sheets: short-edge (default) or long-edge",
     option_read_choice, AT(duplex), .choices = DUPLEX_NAMES},
    {0},
};

PrintSettings print_settings_default(void)
{
    return (PrintSettings){.paper = paper_of_locale(), .margin = -1, .threads = parallel_usual_threads()};
}

PrintSettings print_settings_copy(const PrintSettings *settings)
{
    PrintSettings copy = *settings;
    copy.pages = g_strdup(settings->pages);
    copy.style = g_strdup(settings->style);
    copy.reveal = g_strdup(settings->reveal);
    return copy;
}

void print_settings_clear(PrintSettings *settings)
{
    g_clear_pointer(&settings->pages, g_free);
    g_clear_pointer(&settings->style, g_free);
    g_clear_pointer(&settings->reveal, g_free);
}

void tell_progress(const PrintSettings *settings, guint done, guint pages)
{
    if (settings->progress)
        settings->progress((int32_t)done, (int32_t)pages, settings->progress_data);
}

/* Upright. The sheet that it is folded from lies on its side. */
static Vec folded_page(const PrintSettings *settings)
{
    const Vec paper = settings->paper;
    switch (settings->impose) {
    case IMPOSE_BOOKLET:
        return (Vec){paper.y / 2, paper.x};
    case IMPOSE_MINI_ZINE:
        return (Vec){paper.y / 4, paper.x / 2};
    default:
        return paper;
    }
}

Sheet sheet_for(const PrintSettings *settings, bool wide)
{
    const Vec page = folded_page(settings);
    const bool turned =
        settings->orientation == ORIENTATION_TO_SUIT ? wide : settings->orientation == ORIENTATION_LANDSCAPE;
    const Vec size = turned ? (Vec){page.y, page.x} : page;
    const double usual = CLAMP(MIN(page.x, page.y) * MARGIN_SHARE, LEAST_MARGIN_POINTS, MOST_MARGIN_POINTS);
    const double margin = settings->margin < 0 ? usual : settings->margin;
    return (Sheet){size, box_grown((Box){0, 0, size.x, size.y}, -margin)};
}
