/* From a dungeon, or any document, to finished files in memory. Nothing here touches the disk, so that a
 * command can make all its files before it writes the first. */
#pragma once

#include "draw/style.h"
#include "draw/text.h"
#include "model/dungeon.h"
#include "output/svg_cache.h"
#include "page/document.h"
#include "page/settings.h"

typedef enum { FORMAT_PDF, FORMAT_SVG, FORMAT_PNG, FORMAT_JSON, FORMAT_MARKDOWN, FORMAT_VTT } Format;

extern const char *const FORMAT_NAMES[]; /* as file endings: "pdf" ... "md", "dd2vtt" */

typedef struct {
    const PrintSettings *settings;
    const Style *style;
    Typesetter *typesetter;
    SvgCache *svg_cache;
    GPtrArray *warnings;    /* char *: receives lines for the user */
    uint32_t other_formats; /* 1 << Format for each being written too, so that an option meant for one is not
                               queried */
} Press;

/* Each gives an array of GBytes: one for a PDF, a saved file or a key, and otherwise one for each page or
 * level. `plans` are the dungeon's own, level by level. */
GPtrArray *press_dungeon(const Press *press, const Dungeon *dungeon, const GPtrArray *plans, Format format,
                         GError **error);
GPtrArray *press_document(const Press *press, Document *document, Format format, GError **error);

/* Small maps of many Dungeons, each with its seed. */
GPtrArray *press_contact_sheet(const Press *press, const GPtrArray *dungeons, Format format, GError **error);

/* Draws a level's bare map on the caller's context, fitted to `size` in its user units. */
void press_draw_level(const Press *press, const Dungeon *dungeon, const Level *level, cairo_t *cr, Vec size);
