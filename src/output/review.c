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

bool review_pages(Document *document, const PrintSettings *settings, const PageList *list, GError **error)
{
    const bool battle = page_list_has(list, PAGES_BATTLE);
    const bool player = page_list_has(list, PAGES_PLAYER);
    const bool map = page_list_has(list, PAGES_MAP);
    if (settings->impose && battle && !list->all)
        return fail(error, "battle sheets lie flat at true scale, so --impose cannot fold them");
    /* Someone who gives this expects a file that is safe to show. */
    if (settings->reveal && !player && !battle)
        return fail(error,
                    "--reveal applies to --pages player and battle; the pages asked for show everything");
    if (!battle && (settings->cutouts || settings->battle_scale > 0))
        return fail(error, "%s applies to battle sheets; add battle to --pages",
                    settings->cutouts ? "--cutouts" : "--battle-scale");
    if (settings->bare && !map && !player)
        document_warn(document, "--bare has no effect here: it applies to --pages map and player");
    if (settings->codes && !map && !page_list_has(list, PAGES_ONE_PAGE))
        document_warn(document, "--codes has no effect here: it applies to the game master's map");
    return true;
}

void review_format(Document *document, const PrintSettings *settings, Format format)
{
    const struct {
        const char *name;
        bool given, applies;
    } options[] = {
        {"dpi", settings->dpi != 0, format == FORMAT_PNG},
        {"px-per-square", settings->px_per_square != 0, format == FORMAT_PNG},
        {"transparent", settings->transparent, format != FORMAT_PDF},
        {"live-text", settings->live_text, format == FORMAT_SVG},
        {"bleed", settings->bleed > 0, format == FORMAT_PDF},
        {"crop-marks", settings->crop_marks, format == FORMAT_PDF},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        if (options[i].given && !options[i].applies)
            document_warn(document, "--%s has no effect on a .%s file", options[i].name,
                          FORMAT_NAMES[format]);
    if (settings->duplex == DUPLEX_LONG_EDGE && !settings->impose)
        document_warn(document, "--duplex has no effect without --impose");
}
