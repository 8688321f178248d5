#include "draw/canvas.h"

#include "base/each.h"
#include "draw/canvas_target.h"
#include "draw/font_face.h"

typedef struct {
    cairo_matrix_t placement; /* within the frame below */
    Box clip;
    cairo_matrix_t to_page;
    Box visible;
} Frame;

struct Canvas {
    CanvasTarget target;
    cairo_t *layers[LAYERS]; /* only the first when one context serves them all */
    GArray *frames;          /* Frame: those pushed */
    Frame page;
};

Canvas *canvas_new(const CanvasTarget *target)
{
    Canvas *canvas = g_new0(Canvas, 1);
    canvas->target = *target;
    canvas->layers[0] = target->context;
    canvas->frames = g_array_new(FALSE, FALSE, sizeof(Frame));
    canvas->page.visible = target->visible;
    cairo_matrix_init_identity(&canvas->page.to_page);
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    g_array_unref(canvas->frames);
    g_free(canvas);
}

static const Frame *top_frame(const Canvas *canvas)
{
    const guint depth = canvas->frames->len;
    return depth ? &g_array_index(canvas->frames, Frame, depth - 1) : &canvas->page;
}

static void enter_frame(cairo_t *cr, const Frame *frame)
{
    cairo_save(cr);
    cairo_transform(cr, &frame->placement);
    cairo_new_path(cr);
    path_add_box(cr, frame->clip);
    cairo_clip(cr);
}

cairo_t *canvas_layer(Canvas *canvas, Layer layer)
{
    if (canvas->target.context)
        return canvas->target.context;
    if (!canvas->layers[layer]) {
        canvas->layers[layer] = canvas->target.open_layer(layer, canvas->target.data);
        EACH_VALUE (const Frame, frame, canvas->frames)
            enter_frame(canvas->layers[layer], frame);
    }
    return canvas->layers[layer];
}

void canvas_release_layer(Canvas *canvas, Layer layer)
{
    if (!canvas->target.context && g_steal_pointer(&canvas->layers[layer]))
        canvas->target.close_layer(layer, canvas->target.data);
}

void canvas_stroke_long_path(const Canvas *canvas, cairo_t *cr)
{
    if (canvas->target.stroke_long_path)
        canvas->target.stroke_long_path(cr);
    else
        cairo_stroke(cr);
}

bool canvas_is_raster(const Canvas *canvas)
{
    return canvas->target.raster;
}

Box canvas_visible(const Canvas *canvas)
{
    return top_frame(canvas)->visible;
}

Box box_transformed(Box box, const cairo_matrix_t *matrix)
{
    Box moved = BOX_EMPTY;
    for (int corner = 0; corner < 4; corner++) {
        Vec point = {corner & 1 ? box.left : box.right, corner & 2 ? box.top : box.bottom};
        cairo_matrix_transform_point(matrix, &point.x, &point.y);
        moved = box_including(moved, point);
    }
    return moved;
}

void canvas_push_placed(Canvas *canvas, const cairo_matrix_t *placement, Box box)
{
    const Frame *below = top_frame(canvas);
    cairo_matrix_t inverse = *placement;
    cairo_matrix_invert(&inverse);
    const Box seen = box_transformed(below->visible, &inverse);

    Frame frame = {.placement = *placement, .clip = box};
    frame.visible.left = MAX(seen.left, box.left);
    frame.visible.top = MAX(seen.top, box.top);
    frame.visible.right = MAX(frame.visible.left, MIN(seen.right, box.right));
    frame.visible.bottom = MAX(frame.visible.top, MIN(seen.bottom, box.bottom));
    cairo_matrix_multiply(&frame.to_page, placement, &below->to_page);
    g_array_append_val(canvas->frames, frame);
    for (int layer = 0; layer < LAYERS; layer++)
        if (canvas->layers[layer])
            enter_frame(canvas->layers[layer], &frame);
}

void canvas_push_clip(Canvas *canvas, Box box)
{
    canvas_push_placed(canvas, &canvas->page.to_page, box);
}

void canvas_pop_clip(Canvas *canvas)
{
    g_array_set_size(canvas->frames, canvas->frames->len - 1);
    for (int layer = 0; layer < LAYERS; layer++)
        if (canvas->layers[layer])
            cairo_restore(canvas->layers[layer]);
}

void canvas_link_room(Canvas *canvas, Box box, int32_t number)
{
    const Frame *frame = top_frame(canvas);
    if (!canvas->target.links || !box_contains(frame->visible, box_centre(box)))
        return;
    const RoomLink link = {box_transformed(box, &frame->to_page), number};
    g_array_append_val(canvas->target.links, link);
}

static void show_glyphs(cairo_t *cr, const GlyphRun *run, bool raster)
{
    set_unhinted_font(cr, run->face, run->size);
    set_colour(cr, run->halo > 0 ? COLOUR_WHITE : run->colour);
    if (run->halo <= 0 && !raster) {
        cairo_show_text_glyphs(cr, run->text, run->text_length, run->glyphs, run->glyph_count, run->clusters,
                               run->cluster_count, run->right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : 0);
        return;
    }
    /* As paths, since Cairo 1.16 moves each glyph of a picture to a whole pixel. */
    cairo_new_path(cr);
    cairo_glyph_path(cr, run->glyphs, run->glyph_count);
    if (run->halo > 0) {
        cairo_set_line_width(cr, 2 * run->halo);
        cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
        cairo_set_dash(cr, NULL, 0, 0);
        cairo_stroke(cr);
    } else {
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
        cairo_fill(cr);
    }
}

/* From the coordinates that the layer's user has set up to those of the page. */
static cairo_matrix_t layer_matrix(const Canvas *canvas, Layer layer)
{
    cairo_matrix_t matrix = top_frame(canvas)->to_page;
    if (canvas->layers[layer])
        cairo_get_matrix(canvas->layers[layer], &matrix);
    return matrix;
}

static Box clip_on_page(const Canvas *canvas)
{
    const Frame *frame = top_frame(canvas);
    return box_transformed(frame->visible, &frame->to_page);
}

bool canvas_takes_stamps(const Canvas *canvas)
{
    return canvas->target.take_stamp != NULL;
}

void canvas_stamp(Canvas *canvas, Layer layer, const Stamp *stamp, const cairo_matrix_t *placement)
{
    cairo_matrix_t matrix = layer_matrix(canvas, layer);
    cairo_matrix_multiply(&matrix, placement, &matrix);
    canvas->target.take_stamp(layer, stamp, &matrix, clip_on_page(canvas), canvas->target.data);
}

static Box run_reach(const GlyphRun *run)
{
    const cairo_glyph_t *first = run->glyphs;
    const cairo_glyph_t *last = run->glyphs + run->glyph_count - 1;
    return box_grown((Box){first->x, first->y, last->x, first->y}, 2 * run->size + run->halo);
}

void canvas_draw_glyphs(Canvas *canvas, Layer layer, const GlyphRun *run)
{
    if (run->glyph_count == 0)
        return;
    if (canvas->target.take_text) {
        const cairo_matrix_t matrix = layer_matrix(canvas, layer);
        const Box clip = clip_on_page(canvas);
        if (box_overlaps(clip, box_transformed(run_reach(run), &matrix)))
            canvas->target.take_text(layer, run, &matrix, clip, canvas->target.data);
        return;
    }
    cairo_t *cr = canvas_layer(canvas, layer);
    Box clip = {0};
    cairo_clip_extents(cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
    if (!box_overlaps(clip, run_reach(run)))
        return;
    cairo_save(cr);
    show_glyphs(cr, run, canvas->target.raster);
    cairo_restore(cr);
}

void set_colour(cairo_t *cr, Colour colour)
{
    cairo_set_source_rgb(cr, colour.red, colour.green, colour.blue);
}

void path_add_box(cairo_t *cr, Box box)
{
    cairo_rectangle(cr, box.left, box.top, box_width(box), box_height(box));
}
