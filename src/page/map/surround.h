/* All that stands round a map on its page: the title, legend, north arrow, scale bar and footer. */
#pragma once

#include "draw/legend.h"
#include "page/map/arrange.h"
#include "page/packet.h"

typedef struct {
    const char *title, *subtitle;
    bool modest;          /* a small title, as on one sheet of many */
    Symbols symbols;      /* for the legend */
    bool furniture;       /* list it too, if there is room */
    bool scaled;          /* has a north arrow and a scale bar */
    const Recipe *recipe; /* for the footer; or NULL */
    Box squares;          /* as in an Arrangement */
    const Plan *plan;     /* likewise */
    double border;        /* likewise, but in sizes of the captions' type */
} SurroundSpec;

typedef struct Surround Surround;

/* Chooses the sheet's orientation and arranges it. */
Surround *surround_new(const Packet *packet, const SurroundSpec *spec);
void surround_free(Surround *surround);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Surround, surround_free)

/* The same arrangement for another of a set of sheets, whose words are no longer and whose symbols are among
 * the first's. */
Surround *surround_like(const Surround *model, const char *title, const char *subtitle,
                        const Symbols *symbols);

Vec surround_page_size(const Surround *surround);
Projection surround_projection(const Surround *surround);
const Lettering *surround_lettering(const Surround *surround);

/* Under the map: the style's field, if it has one, over the whole frame. */
void surround_draw_field(const Surround *surround, Canvas *canvas);
void surround_draw(const Surround *surround, Canvas *canvas);
