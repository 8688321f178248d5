#include "page/typeset/table.h"

#include "base/each.h"

static const double GAP_EMS = 0.9, WIDEST_GAP_EMS = 3, LEAST_COLUMN_EMS = 3.2, PADDING_EMS = 0.16;

static const double SLACK_PT = 0.1;

/* A header that takes more rows than this, with its rule, would crowd out what it heads. */
enum { MOST_REPEATED_ROWS = 5 };

bool table_fits(const Galley *galley, uint32_t columns)
{
    return columns * (LEAST_COLUMN_EMS + GAP_EMS) * galley->size <= galley->width;
}

typedef struct {
    double least; /* its longest word */
    double most;  /* its longest cell on one line */
} Measure;

/* Adds to each column's measure, and returns the sum over them. */
static double measure_cells(GArray *measures, const GArray *cells, bool by_words)
{
    double sum = 0;
    EACH_VALUE (const Cell, cell, cells) {
        Measure *column = &g_array_index(measures, Measure, cell_index % measures->len);
        double *width = by_words ? &column->least : &column->most;
        if (by_words && text_size(cell->layout).x + SLACK_PT > *width)
            pango_layout_set_width(cell->layout, 1);
        const double growth = fmax(text_size(cell->layout).x + SLACK_PT - *width, 0);
        *width += growth;
        sum += growth;
    }
    return sum;
}

/* Each column has room for its longest word if that can be done, and the rest goes where there is most text.
 */
static void place_cells(const Galley *galley, GArray *cells, uint32_t columns)
{
    g_autoptr(GArray) measures = g_array_set_size(g_array_new(false, true, sizeof(Measure)), columns);
    const double room = galley->width - GAP_EMS * galley->size * (columns - 1);
    const double most = measure_cells(measures, cells, false);
    const double least = most > room ? measure_cells(measures, cells, true) : 0;
    const double share = least < room ? fmin((room - least) / (most - least), 1) : 0;
    const double squeeze = least < room ? 1 : room / least;
    const double gap =
        fmin(GAP_EMS * galley->size + fmax(room - most, 0) / columns, WIDEST_GAP_EMS * galley->size);
    EACH_VALUE (Cell, cell, cells) {
        const Measure *column = &g_array_index(measures, Measure, cell_index % columns);
        cell->left = cell_index % columns == 0 ? 0 : cell[-1].left + cell[-1].width + gap;
        cell->width = squeeze * column->least + share * (column->most - column->least);
    }
}

void galley_add_table(Galley *galley, GArray *cells, uint32_t columns)
{
    place_cells(galley, cells, columns);
    Rows header_rows = {0};
    for (uint32_t first = 0; first < cells->len; first += columns) {
        const bool header = first == 0;
        galley_space(galley, PADDING_EMS);
        const uint32_t top = galley->rows->len;
        galley_add_cells(galley, &g_array_index(cells, Cell, first), MIN(columns, cells->len - first));
        galley_keep_together(galley, (Rows){top, galley->rows->len});
        galley_space(galley, PADDING_EMS);
        galley_add_rule(galley, header ? 0.6 : 0.25, header ? COLOUR_BLACK : RULE_GREY);
        if (header)
            header_rows = (Rows){top, galley->rows->len};
        const bool one_row_follows = cells->len - first == 2 * columns;
        if (one_row_follows || (header && cells->len > columns))
            galley_limit_break(galley, header ? BREAK_NEVER : BREAK_IF_TALL);
    }
    if (header_rows.end - header_rows.first <= MOST_REPEATED_ROWS)
        galley_repeat_header(galley, header_rows);
}
