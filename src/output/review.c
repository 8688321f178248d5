#include "output/review.h"

#include "base/error.h"

enum { LEAST_FRAME_MILLIMETRES = 35 };

bool review_settings(const PrintSettings *settings, GError **error)
{
    if (settings->width > 0 && !settings->bare)
        return fail(error, "--width sizes a bare map; add --bare, or choose a --paper");
    if (settings->dpi && settings->px_per_square)
        return fail(error, "--dpi and --px-per-square both set the size of a picture; give one");
    if (settings->bare && settings->impose)
        return fail(error, "--bare has no paper to fold; leave out --bare or --impose");
    const Box frame = sheet_for(settings, false).frame;
    if (!settings->bare
        && MIN(box_width(frame), box_height(frame)) < LEAST_FRAME_MILLIMETRES * POINTS_A_MILLIMETRE)
        return fail(
            error,
            "the page has less than %d mm between its margins; use a larger --paper or a smaller --margin",
            LEAST_FRAME_MILLIMETRES);
    return true;
}

static void warn(const Press *press, const char *line)
{
    g_ptr_array_add(press->warnings, g_strdup(line));
}

bool review_pages(const Press *press, const PageList *list, GError **error)
{
    const PrintSettings *settings = press->settings;
    const bool battle = page_list_has(list, PAGES_BATTLE);
    const bool player = page_list_has(list, PAGES_PLAYER);
    const bool map = page_list_has(list, PAGES_MAP);
    if (settings->impose && battle && !list->all)
        return fail(error, "battle sheets lie flat at true scale, so --impose cannot fold them");
    if (settings->impose == IMPOSE_MINI_ZINE && list->count == 1 && (map || player))
        return fail(error,
                    "a mini-zine has the map on its back, and needs pages for its panels; try --pages %s",
                    map ? "map,key" : "player,handouts");
    /* Someone who gives this expects a file that is safe to show. */
    if (settings->reveal && !player && !battle)
        return fail(error,
                    "--reveal applies to --pages player and battle; the pages asked for show everything");
    if (!battle && (settings->cutouts || settings->battle_scale > 0))
        return fail(error, "%s applies to battle sheets; add battle to --pages",
                    settings->cutouts ? "--cutouts" : "--battle-scale");
    if (settings->bare && !map && !player)
        warn(press, "--bare has no effect here: it applies to --pages map and player");
    if (settings->codes && !map && !page_list_has(list, PAGES_ONE_PAGE))
        warn(press, "--codes has no effect here: it applies to the game master's map");
    return true;
}

enum {
    TO_PDF = 1 << FORMAT_PDF,
    TO_SVG = 1 << FORMAT_SVG,
    TO_PNG = 1 << FORMAT_PNG,
    TO_VTT = 1 << FORMAT_VTT,
    TO_PAGES = TO_PDF | TO_SVG | TO_PNG,
};

void review_format(const Press *press, Format format, bool has_squares)
{
    const PrintSettings *settings = press->settings;
    const uint32_t to_paper = settings->bare ? 0 : TO_PAGES;
    const struct {
        const char *name;
        bool given;
        uint32_t applies;
    } options[] = {
        {"dpi", settings->dpi != 0, TO_PNG},
        {"px-per-square", settings->px_per_square != 0, TO_VTT | (has_squares ? TO_PNG : 0)},
        {"transparent", settings->transparent, TO_SVG | TO_PNG | TO_VTT},
        {"live-text", settings->live_text, TO_SVG},
        {"bleed", settings->bleed > 0, TO_PDF},
        {"crop-marks", settings->crop_marks, TO_PDF},
        {"margin", settings->margin >= 0, to_paper},
        {"portrait", settings->orientation == ORIENTATION_PORTRAIT, to_paper},
        {"landscape", settings->orientation == ORIENTATION_LANDSCAPE, to_paper},
        {"width", settings->width > 0, TO_PAGES},
        {"codes", settings->codes, TO_PAGES},
        {"cutouts", settings->cutouts, TO_PAGES},
        {"battle-scale", settings->battle_scale > 0, TO_PAGES},
        {"impose", settings->impose != IMPOSE_NONE, TO_PAGES},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        if (options[i].given && !(options[i].applies & (1U << format | press->other_formats)))
            g_ptr_array_add(press->warnings,
                            g_strdup_printf("--%s has no effect on this %s.%s file", options[i].name,
                                            settings->bare ? "bare " : "", FORMAT_NAMES[format]));
    if (settings->duplex == DUPLEX_LONG_EDGE && !settings->impose)
        warn(press, "--duplex has no effect without --impose");
}
