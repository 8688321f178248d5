#include "page/typeset/table.h"

#include "base/each.h"

static const double GAP_EMS = 0.9, LEAST_COLUMN_EMS = 2.6, PADDING_EMS = 0.16;

bool table_fits(const Galley *galley, uint32_t columns)
{
    return columns * (LEAST_COLUMN_EMS + GAP_EMS) * galley->size <= galley->width;
}

/* Columns that need no more than an even share keep their width, and the others share what is left. */
static double widest_allowed(const double *widths, uint32_t columns, double room)
{
    double share = room / columns;
    for (uint32_t round = 0; round < columns; round++) {
        double left = room;
        uint32_t wide = 0;
        for (uint32_t i = 0; i < columns; i++) {
            wide += widths[i] > share;
            left -= widths[i] > share ? 0 : widths[i];
        }
        if (wide == 0)
            break;
        share = left / wide;
    }
    return share;
}

static void place_cells(const Galley *galley, GArray *cells, uint32_t columns)
{
    const double gap = GAP_EMS * galley->size;
    g_autofree double *widths = g_new0(double, columns);
    EACH_VALUE (const Cell, cell, cells)
        widths[cell_index % columns] = fmax(widths[cell_index % columns], text_size(cell->layout).x);
    const double widest = widest_allowed(widths, columns, galley->width - gap * (columns - 1));
    EACH_VALUE (Cell, cell, cells) {
        cell->left = cell_index % columns == 0 ? 0 : cell[-1].left + cell[-1].width + gap;
        cell->width = fmin(widths[cell_index % columns], widest);
        if (text_size(cell->layout).x > widest) {
            pango_layout_set_wrap(cell->layout, PANGO_WRAP_WORD_CHAR);
            pango_layout_set_width(cell->layout, pango_units_from_double(widest));
        }
    }
}

void galley_add_table(Galley *galley, GArray *cells, uint32_t columns)
{
    place_cells(galley, cells, columns);
    for (uint32_t first = 0; first < cells->len; first += columns) {
        const bool header = first == 0;
        galley_space(galley, PADDING_EMS);
        galley_add_cells(galley, &g_array_index(cells, Cell, first), MIN(columns, cells->len - first));
        galley_space(galley, PADDING_EMS);
        galley_add_rule(galley, header ? 0.6 : 0.25, header ? COLOUR_BLACK : RULE_GREY);
        if (header && cells->len > columns)
            galley_limit_break(galley, BREAK_NEVER);
    }
}
