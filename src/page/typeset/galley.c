#include "page/typeset/galley.h"

#include "base/each.h"
#include "draw/text_line.h"

/* Lines stand a little closer than their fonts ask, which gives the body about 1.28 ems. */
static const double LEADING = 0.93;
/* For fonts that ask for no space between lines, as many Japanese ones do. */
static const double LEAST_ASCENT_EMS = 0.96, LEAST_DESCENT_EMS = 0.31;
static const double MOST_STRETCH = 0.7;
static const double ROUNDING_PT = 0.01;

typedef enum { MARK_LINE, MARK_BAR, MARK_DOT } MarkKind;

/* Something inked in a row. A row's marks are chained from the last added, and index 0 ends the chain. */
typedef struct {
    MarkKind kind;
    uint32_t next;
    TextLine *line; /* starts at the box's top left, on its baseline */
    Box box;
    Colour colour;
} Mark;

static void free_bookmark(Bookmark *bookmark)
{
    if (bookmark)
        g_free(bookmark->title);
    g_free(bookmark);
}

static void clear_galley(void *data)
{
    Galley *galley = data;
    EACH_VALUE (Row, row, galley->rows)
        free_bookmark(row->bookmark);
    free_bookmark(galley->next.bookmark);
    g_array_unref(galley->rows);
    EACH_VALUE (Mark, mark, galley->marks)
        text_line_free(mark->line);
    g_array_unref(galley->marks);
}

Galley *galley_new(Typesetter *typesetter, double width, double size)
{
    Galley *galley = g_rc_box_new(Galley);
    *galley = (Galley){
        .typesetter = typesetter,
        .width = width,
        .size = size,
        .rows = g_array_new(false, false, sizeof(Row)),
        .marks = g_array_set_size(g_array_new(false, true, sizeof(Mark)), 1),
    };
    return galley;
}

Galley *galley_ref(Galley *galley)
{
    return g_rc_box_acquire(galley);
}

void galley_unref(Galley *galley)
{
    g_rc_box_release_full(galley, clear_galley);
}

void galley_space(Galley *galley, double ems)
{
    galley->next.space = fmax(galley->next.space, ems * galley->size);
}

void galley_limit_break(Galley *galley, Break limit)
{
    galley->next.before = MAX(galley->next.before, limit);
}

void galley_bookmark(Galley *galley, const char *title, int32_t room, bool nested)
{
    free_bookmark(galley->next.bookmark);
    galley->next.bookmark = g_new(Bookmark, 1);
    *galley->next.bookmark = (Bookmark){.title = g_strdup(title), .room = room, .nested = nested};
}

static uint32_t add_row(Galley *galley, double height)
{
    const uint32_t index = galley->rows->len;
    if (galley->subject && index > 0 && galley_row(galley, index - 1)->subject == galley->subject)
        galley_limit_break(galley, BREAK_IF_TALL);
    galley->next.height = height;
    galley->next.subject = galley->subject;
    g_array_append_val(galley->rows, galley->next);
    galley->next = (Row){0};
    return index;
}

static void add_mark(Galley *galley, uint32_t index, Mark mark)
{
    Row *row = &g_array_index(galley->rows, Row, index);
    mark.next = row->first_mark;
    row->first_mark = galley->marks->len;
    g_array_append_val(galley->marks, mark);
}

static double line_left(const Cell *cell, const TextLine *line)
{
    const double share = cell->anchor == ANCHOR_LEFT ? 0 : cell->anchor == ANCHOR_CENTRE ? 0.5 : 1;
    return cell->left + (cell->width - line->width) * (line->right_to_left ? 1 - share : share);
}

/* `texts` has an array of TextLines for each cell. The row takes one line from each that has enough. */
static void add_line_of_cells(Galley *galley, const Cell *cells, GPtrArray *texts, uint32_t line_index)
{
    const uint32_t row = add_row(galley, 0);
    const uint32_t first_mark = galley->marks->len;
    double ascent = 0;
    double descent = 0;
    /* Backwards, so that the chain is drawn in reading order. */
    for (size_t i = texts->len; i-- > 0;) {
        GPtrArray *lines = texts->pdata[i];
        if (line_index >= lines->len)
            continue;
        TextLine *line = g_steal_pointer(&lines->pdata[line_index]);
        const double em = pango_units_to_double(
            pango_font_description_get_size(pango_layout_get_font_description(cells[i].layout)));
        ascent = fmax(ascent, fmax(LEADING * line->ascent, LEAST_ASCENT_EMS * em));
        descent = fmax(descent, fmax(LEADING * line->descent, LEAST_DESCENT_EMS * em));
        add_mark(galley, row,
                 (Mark){.line = line, .box.left = line_left(&cells[i], line), .colour = cells[i].colour});
    }
    for (uint32_t i = first_mark; i < galley->marks->len; i++)
        g_array_index(galley->marks, Mark, i).box.top = ascent;
    g_array_index(galley->rows, Row, row).height = ascent + descent;
}

void galley_add_cells(Galley *galley, const Cell *cells, size_t count)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    uint32_t most_lines = 0;
    for (size_t i = 0; i < count; i++) {
        GPtrArray *lines = text_lines(cells[i].layout, cells[i].width);
        most_lines = MAX(most_lines, lines->len);
        g_ptr_array_add(texts, lines);
    }
    for (uint32_t line = 0; line < most_lines; line++) {
        const bool strands_a_line = line > 0 && (line == 1 || line == most_lines - 1);
        if (strands_a_line)
            galley_limit_break(galley, BREAK_NEVER);
        add_line_of_cells(galley, cells, texts, line);
    }
    for (size_t i = 0; i < count; i++)
        g_object_unref(cells[i].layout);
}

void galley_add_text(Galley *galley, const char *text, Font font, Anchor anchor, Colour colour)
{
    PangoLayout *layout = text_layout(galley->typesetter, text, font, 0, NULL);
    galley_add_cells(galley, &(Cell){layout, 0, galley->width, anchor, colour}, 1);
}

void galley_keep_together(Galley *galley, Rows rows)
{
    for (uint32_t i = rows.first + 1; i < MIN(rows.end, galley->rows->len); i++)
        g_array_index(galley->rows, Row, i).before = MAX(galley_row(galley, i)->before, BREAK_IF_TALL);
}

void galley_repeat_header(Galley *galley, Rows header)
{
    for (uint32_t i = header.end; i < galley->rows->len; i++)
        g_array_index(galley->rows, Row, i).header = header;
}

void galley_add_rule(Galley *galley, double thickness, Colour colour)
{
    galley_limit_break(galley, BREAK_NEVER);
    galley_add_bar(galley, add_row(galley, thickness), (Box){0, 0, galley->width, thickness}, colour);
}

void galley_add_bar(Galley *galley, uint32_t row, Box box, Colour colour)
{
    add_mark(galley, row, (Mark){.kind = MARK_BAR, .box = box, .colour = colour});
}

void galley_add_dot(Galley *galley, uint32_t row, Vec centre, double radius)
{
    const Box box = box_grown(box_including(BOX_EMPTY, centre), radius);
    add_mark(galley, row, (Mark){.kind = MARK_DOT, .box = box, .colour = COLOUR_BLACK});
}

/* How much a row adds to a column that starts at `first`. */
static double row_depth(const Galley *galley, uint32_t index, uint32_t first)
{
    const Row *row = galley_row(galley, index);
    if (index > first)
        return row->space + row->height;
    const bool headed = row->header.first < row->header.end;
    return (headed ? galley_height(galley, row->header) + row->space : 0) + row->height;
}

double galley_height(const Galley *galley, Rows rows)
{
    double height = 0;
    for (uint32_t i = rows.first; i < rows.end; i++)
        height += row_depth(galley, i, rows.first);
    return height;
}

static uint32_t first_row_beyond(const Galley *galley, uint32_t first, double height)
{
    uint32_t end = first;
    for (double used = 0; end < galley->rows->len; end++) {
        used += row_depth(galley, end, first);
        if (used > height + ROUNDING_PT)
            break;
    }
    return end;
}

/* The last place in the rows, or at their end, where a break is no stricter than `limit`; else their first.
 */
static uint32_t last_break(const Galley *galley, Rows rows, Break limit)
{
    uint32_t end = rows.end;
    while (end > rows.first && end < galley->rows->len && galley_row(galley, end)->before > limit)
        end--;
    return end;
}

Rows galley_cut(const Galley *galley, uint32_t first, double height, double tallest)
{
    const Rows fitting = {first, first_row_beyond(galley, first, height)};
    const uint32_t clean = last_break(galley, fitting, BREAK_FREELY);
    const Rows next_column = {clean, first_row_beyond(galley, clean, tallest)};
    if (clean == fitting.end && clean > first)
        return fitting;
    if (last_break(galley, next_column, BREAK_FREELY) > clean)
        return (Rows){first, clean};
    const uint32_t split = last_break(galley, fitting, BREAK_IF_TALL);
    if (split > first || height < tallest - ROUNDING_PT)
        return (Rows){first, split};
    return (Rows){first, MIN(MAX(fitting.end, first + 1), galley->rows->len)};
}

static double elastic_space(const Slab *slab, uint32_t index)
{
    const Row *row = galley_row(slab->galley, index);
    return index > slab->rows.first && row->before == BREAK_FREELY ? row->space : 0;
}

void slab_stretch(Slab *slab, double height)
{
    double elastic = 0;
    for (uint32_t i = slab->rows.first; i < slab->rows.end; i++)
        elastic += elastic_space(slab, i);
    const double slack = height - galley_height(slab->galley, slab->rows);
    slab->stretch = elastic > 0 ? CLAMP(slack / elastic, 0, MOST_STRETCH) : 0;
}

/* Moves `foot` from under the row before to under this one, and returns this one's top left. */
static Vec step_down(const Slab *slab, uint32_t index, double *foot)
{
    *foot += row_depth(slab->galley, index, slab->rows.first) + slab->stretch * elastic_space(slab, index);
    return (Vec){slab->top_left.x, *foot - galley_row(slab->galley, index)->height};
}

static void draw_mark(const Mark *mark, Canvas *canvas, Vec origin)
{
    const Vec corner = vec_add(origin, (Vec){mark->box.left, mark->box.top});
    if (mark->kind == MARK_LINE) {
        text_line_draw(canvas, LAYER_TEXT, mark->line, (TextPen){corner, 1, mark->colour, 0});
        return;
    }
    cairo_t *cr = canvas_layer(canvas, LAYER_TEXT);
    const double width = box_width(mark->box);
    cairo_new_path(cr);
    if (mark->kind == MARK_DOT)
        cairo_arc(cr, corner.x + width / 2, corner.y + width / 2, width / 2, 0, 2 * G_PI);
    else
        cairo_rectangle(cr, corner.x, corner.y, width, box_height(mark->box));
    set_colour(cr, mark->colour);
    cairo_fill(cr);
}

void slab_draw(const Slab *slab, Canvas *canvas)
{
    const Galley *galley = slab->galley;
    if (slab->rows.first == slab->rows.end)
        return;
    const Rows header = galley_row(galley, slab->rows.first)->header;
    slab_draw(&(Slab){.galley = slab->galley, .rows = header, .top_left = slab->top_left}, canvas);
    const Box visible = box_grown(canvas_visible(canvas), 2 * galley->size);
    double foot = slab->top_left.y;
    for (uint32_t i = slab->rows.first; i < slab->rows.end; i++) {
        const Vec origin = step_down(slab, i, &foot);
        if (foot < visible.top || origin.y > visible.bottom)
            continue;
        for (uint32_t link = galley_row(galley, i)->first_mark; link != 0;) {
            const Mark *mark = &g_array_index(galley->marks, Mark, link);
            draw_mark(mark, canvas, origin);
            link = mark->next;
        }
    }
}

void slab_add_bookmarks(const Slab *slab, Page *page)
{
    double foot = slab->top_left.y;
    for (uint32_t i = slab->rows.first; i < slab->rows.end; i++) {
        const Vec origin = step_down(slab, i, &foot);
        const Bookmark *bookmark = galley_row(slab->galley, i)->bookmark;
        if (bookmark)
            page_add_bookmark(page, bookmark->title, bookmark->room, bookmark->nested, origin);
    }
}
