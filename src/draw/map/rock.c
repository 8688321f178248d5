#include "draw/map/rock.h"

#include "draw/map/art.h"

static const double WIDEST_PATCH_SQUARES = 12;

Rock *rock_new(const MapSpec *spec, const GArray *doorways)
{
    Rock *rock = g_new(Rock, 1);
    for (int kind = 0; kind < MARK_KINDS; kind++) {
        rock->marks[kind] = g_array_new(FALSE, FALSE, sizeof(Mark));
        rock->patches[kind] = g_array_new(FALSE, FALSE, sizeof(Patch));
    }
    const Weights weights = weights_for(spec->style, spec->scale);
    const double spacing = spec->style->hatch_spacing * weights.grain;

    if (spec->style->rock == ROCK_HATCHED)
        hatch_rock(rock, spec->plan, doorways, spacing, weights.band, spec->threads);
    else
        stipple_rock(rock, spec->plan, doorways, spacing, weights.band);
    return rock;
}

void rock_free(Rock *rock)
{
    for (int kind = 0; kind < MARK_KINDS; kind++) {
        g_array_unref(rock->marks[kind]);
        g_array_unref(rock->patches[kind]);
    }
    g_free(rock);
}

void rock_add(Rock *rock, MarkKind kind, Vec from, Vec to)
{
    GArray *marks = rock->marks[kind];
    GArray *patches = rock->patches[kind];
    const Box bounds = box_including(box_including(BOX_EMPTY, from), to);
    Patch *last = patches->len ? &g_array_index(patches, Patch, patches->len - 1) : NULL;
    const Box widened = last ? box_union(last->bounds, bounds) : bounds;
    if (last && MAX(box_width(widened), box_height(widened)) < WIDEST_PATCH_SQUARES) {
        last->bounds = widened;
        last->end++;
    } else {
        const Patch patch = {bounds, marks->len, marks->len + 1};
        g_array_append_val(patches, patch);
    }
    const Mark mark = {(float)from.x, (float)from.y, (float)to.x, (float)to.y};
    g_array_append_val(marks, mark);
}

static void trace_mark(Brush *brush, const Easel *easel, MarkKind kind, Vec from, Vec to)
{
    if (kind == MARK_STONE) {
        Random random = random_at(from, SALT_PEBBLE);
        trace_stone(brush, vec_between(from, to, 0.5), vec_length(vec_subtract(to, from)) / 2, &random);
    } else if (kind != MARK_STROKE) {
        brush_dot(brush, from);
    } else if (easel->style->wobble > 0) {
        /* Neighbours bow the same way, as the strokes of one turn of the wrist do. */
        const Vec bow =
            vec_scale(smooth_noise(vec_between(from, to, 0.5), SALT_CLUSTER), easel->style->wobble * 1.5);
        brush_move(brush, from);
        brush_curve(brush, vec_add(vec_between(from, to, 0.3), bow), vec_add(vec_between(from, to, 0.7), bow),
                    to);
    } else {
        brush_segment(brush, from, to);
    }
}

static Brush brush_for(const Easel *easel, MarkKind kind)
{
    static const double widths[] = {
        [MARK_STROKE] = 1, [MARK_SMALL_DOT] = 1.35, [MARK_DOT] = 2, [MARK_STONE] = 1.1};
    /* A round end costs much, and does not show on a fine line. */
    const bool fine = kind == MARK_STROKE && easel->weights.hatch < 0.6;
    const Nib nib = kind == MARK_STONE ? NIB_OUTLINE : fine ? NIB_FLAT : NIB_ROUND;
    Brush brush =
        brush_begin(easel, LAYER_HATCHING, nib, easel->style->ink, widths[kind] * easel->weights.hatch);
    brush_loosen(&brush, easel);
    brush_divide(&brush);
    return brush;
}

static void draw_marks(const Easel *easel, const Rock *rock, MarkKind kind)
{
    if (rock->marks[kind]->len == 0)
        return;
    Brush brush = brush_for(easel, kind);
    EACH_VALUE (const Patch, patch, rock->patches[kind]) {
        if (!box_overlaps(patch->bounds, easel->visible))
            continue;
        for (guint i = patch->first; i < patch->end; i++) {
            const Mark mark = g_array_index(rock->marks[kind], Mark, i);
            const Vec from = {mark.from_x, mark.from_y};
            const Vec to = {mark.to_x, mark.to_y};
            if (box_contains(easel->visible, from) || box_contains(easel->visible, to)) {
                trace_mark(&brush, easel, kind, from, to);
                brush_lift(&brush);
            }
        }
    }
    brush_end(&brush);
}

void draw_rock(const Easel *easel, const Rock *rock)
{
    for (MarkKind kind = 0; kind < MARK_KINDS; kind++)
        draw_marks(easel, rock, kind);
}
