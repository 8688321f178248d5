#include "draw/map/doors.h"

#include "model/area.h"

/* In squares, before Weights.symbol. */
static const double JAMB_LENGTH = 0.15;
static const double LEAF_HALF_DEPTH = 0.135;
static const double BAR_PITCH = 0.2;

enum {
    LEAVES = SIGN_DOOR | SIGN_DOUBLE_DOOR,
    FRAMED = LEAVES | SIGN_ARCH | SIGN_PORTCULLIS,
    MOST_CORNERS = 8,
};

static uint32_t entrance_sign(const Dungeon *dungeon, const Portal *portal, bool for_game_master)
{
    if (!portal_is_entrance(portal))
        return 0;
    if (portal->id == dungeon->entrance)
        return SIGN_MAIN_ENTRANCE;
    return for_game_master ? SIGN_OTHER_ENTRANCE : 0;
}

uint32_t portal_signs(const Dungeon *dungeon, const Portal *portal, bool for_game_master)
{
    static const uint32_t of_kind[] = {[PORTAL_ARCH] = SIGN_ARCH,
                                       [PORTAL_DOOR] = SIGN_DOOR,
                                       [PORTAL_DOUBLE_DOOR] = SIGN_DOUBLE_DOOR,
                                       [PORTAL_PORTCULLIS] = SIGN_PORTCULLIS};
    return (portal->secret ? SIGN_SECRET : of_kind[portal->kind]) | (portal->locked ? SIGN_LOCKED : 0)
           | (portal->barred ? SIGN_BARRED : 0) | (portal->stuck ? SIGN_STUCK : 0)
           | (portal->trapped ? SIGN_TRAPPED : 0) | (portal->one_way ? SIGN_ONE_WAY : 0)
           | (portal->is_false ? SIGN_FALSE : 0) | entrance_sign(dungeon, portal, for_game_master);
}

static Doorway doorway_of(const Plan *plan, const Portal *portal, uint32_t signs)
{
    const Vec from = vec_from_point(portal->ends[0]);
    const Vec to = vec_from_point(portal->ends[1]);
    const Vec across = vec_right(vec_unit(vec_subtract(to, from)));
    Doorway doorway = {vec_between(from, to, 0.5), across, vec_length(vec_subtract(to, from)) / 2, signs,
                       portal_is_entrance(portal)};
    if (doorway.outside || signs & (SIGN_BARRED | SIGN_ONE_WAY | SIGN_TRAPPED)) {
        const Point out =
            compass_step(area_portal_side(dungeon_area(plan->dungeon, portal->areas[0]), portal));
        if (vec_dot(across, vec_from_point(out)) > 0)
            doorway.inward = vec_scale(across, -1);
    } else if (across.x + across.y < 0) {
        /* Which end comes first must not show. */
        doorway.inward = vec_scale(across, -1);
    }
    return doorway;
}

GArray *doorways_new(const Plan *plan, bool for_game_master)
{
    GArray *doorways = g_array_new(FALSE, FALSE, sizeof(Doorway));
    EACH (const Portal, portal, plan->level->portals) {
        const uint32_t signs = portal_signs(plan->dungeon, portal, for_game_master);
        if (signs || portal_is_entrance(portal)) {
            const Doorway doorway = doorway_of(plan, portal, signs);
            g_array_append_val(doorways, doorway);
        }
    }
    return doorways;
}

/* A doorway's own measure: x runs along its threshold and y inward, in units of the symbol's size. */
typedef struct {
    Brush *brush;
    Vec origin, x_axis, y_axis;
    double end;  /* x at the end of the gap */
    double jamb; /* x at the end of the leaf */
    double half_wall;
    uint32_t signs;
} Frame;

static Frame frame_of(const Easel *easel, const Doorway *doorway, Brush *brush, double size)
{
    const Vec inward = vec_scale(doorway->inward, size);
    const double jamb = MIN(JAMB_LENGTH * MIN(size, 1), doorway->half_width * 0.3);
    return (Frame){brush,
                   doorway->centre,
                   vec_scale(vec_right(inward), -1),
                   inward,
                   doorway->half_width / size,
                   (doorway->half_width - jamb) / size,
                   easel->weights.wall / easel->projection.scale / size / 2,
                   doorway->signs};
}

static Vec at(const Frame *frame, double x, double y)
{
    return vec_add(frame->origin, vec_add(vec_scale(frame->x_axis, x), vec_scale(frame->y_axis, y)));
}

static Frame moved(const Frame *frame, double x, double y)
{
    Frame copy = *frame;
    copy.origin = at(frame, x, y);
    return copy;
}

/* For letters and badges, which read the same whichever way the wall runs. */
static Frame upright(Frame frame)
{
    const double size = vec_length(frame.x_axis);
    frame.x_axis = (Vec){size, 0};
    frame.y_axis = (Vec){0, size};
    return frame;
}

static void segment(const Frame *frame, double x, double y, double to_x, double to_y)
{
    brush_segment(frame->brush, at(frame, x, y), at(frame, to_x, to_y));
}

static void polygon(const Frame *frame, const Vec *corners, size_t count)
{
    Vec placed[MOST_CORNERS];
    for (size_t i = 0; i < count; i++)
        placed[i] = at(frame, corners[i].x, corners[i].y);
    brush_polygon(frame->brush, placed, count);
}

static void block(const Frame *frame, double left, double top, double right, double bottom)
{
    polygon(frame, (Vec[]){{left, top}, {right, top}, {right, bottom}, {left, bottom}}, 4);
}

static void disc(const Frame *frame, double x, double y, double radius)
{
    brush_circle(frame->brush, at(frame, x, y), radius * vec_length(frame->x_axis));
}

static void trace_threshold(const Frame *frame)
{
    segment(frame, -frame->end, 0, frame->end, 0);
}

static void trace_jambs(const Frame *frame)
{
    const double depth = frame->half_wall + (frame->signs & LEAVES ? 0.03 : 0.1);
    const double inner = frame->jamb
                         + (frame->signs & SIGN_PORTCULLIS ? 0.04
                            : frame->signs & LEAVES        ? 0
                                                           : -0.04);
    block(frame, -frame->end - 0.05, -depth, -inner, depth);
    block(frame, inner, -depth, frame->end + 0.05, depth);
}

static void trace_leaves(const Frame *frame)
{
    if (frame->signs & SIGN_DOOR) {
        block(frame, -frame->jamb, -LEAF_HALF_DEPTH, frame->jamb, LEAF_HALF_DEPTH);
        return;
    }
    block(frame, -frame->jamb, -LEAF_HALF_DEPTH, 0, LEAF_HALF_DEPTH);
    block(frame, 0, -LEAF_HALF_DEPTH, frame->jamb, LEAF_HALF_DEPTH);
}

static void trace_bars(const Frame *frame)
{
    const int32_t gaps = MAX(3, (int32_t)lrint(2 * (frame->jamb + 0.09) / BAR_PITCH));
    for (int32_t i = 1; i < gaps; i++) {
        const double x = (frame->jamb + 0.09) * (2.0 * i / gaps - 1);
        segment(frame, x - 0.002, 0, x + 0.002, 0);
    }
}

static void trace_arrowhead(const Frame *frame)
{
    const Frame tip =
        moved(frame, 0, frame->signs & ~(uint32_t)(SIGN_MAIN_ENTRANCE | SIGN_OTHER_ENTRANCE) ? -0.38 : -0.16);
    polygon(&tip, (Vec[]){{0, 0}, {-0.3, -0.6}, {0, -0.46}, {0.3, -0.6}}, 4);
}

static void trace_letter_s(const Frame *frame)
{
    /* Across the wall, and so on its side in a wall that runs north to south. */
    brush_move(frame->brush, at(frame, 0.18, -0.23));
    brush_curve(frame->brush, at(frame, 0.1, -0.4), at(frame, -0.19, -0.38), at(frame, -0.19, -0.18));
    brush_curve(frame->brush, at(frame, -0.19, 0.02), at(frame, 0.2, -0.03), at(frame, 0.2, 0.18));
    brush_curve(frame->brush, at(frame, 0.2, 0.39), at(frame, -0.12, 0.4), at(frame, -0.2, 0.22));
}

/* The middle of a secret door is taken by its S. */
static Frame lock_frame(const Frame *frame)
{
    return upright(moved(frame, frame->signs & SIGN_SECRET ? -0.42 : 0, 0));
}

static void trace_lock(const Frame *frame)
{
    const Frame lock = lock_frame(frame);
    disc(&lock, 0, 0, 0.2);
    if (frame->signs & LEAVES)
        block(frame, -MIN(frame->jamb, 0.35), -LEAF_HALF_DEPTH, MIN(frame->jamb, 0.35), LEAF_HALF_DEPTH);
}

static void trace_keyhole(const Frame *frame)
{
    const Frame lock = lock_frame(frame);
    disc(&lock, 0, -0.045, 0.068);
    polygon(&lock, (Vec[]){{0, -0.08}, {0.06, 0.125}, {-0.06, 0.125}}, 3);
}

static void trace_bar(const Frame *frame)
{
    const double y = frame->signs & SIGN_SECRET ? 0.48 : 0.3;
    block(frame, -frame->jamb - 0.04, y - 0.045, frame->jamb + 0.04, y + 0.045);
    for (int side = -1; side <= 1; side += 2)
        block(frame, side * frame->jamb * 0.65 - 0.03, LEAF_HALF_DEPTH, side * frame->jamb * 0.65 + 0.03,
              y + 0.11);
}

static void trace_wedges(const Frame *frame)
{
    const double apart = frame->signs & (SIGN_LOCKED | SIGN_SECRET | SIGN_ONE_WAY) ? 0.29 : 0.09;
    for (int side = -1; side <= 1; side += 2)
        segment(frame, side * apart - 0.09, 0.27, side * apart + 0.09, -0.27);
}

static void trace_one_way_shaft(const Frame *frame)
{
    segment(frame, 0, 0.45, 0, frame->signs & (SIGN_LOCKED | SIGN_SECRET) ? 0.22 : -0.22);
    segment(frame, 0, -0.22, 0, -0.4);
}

static void trace_one_way_head(const Frame *frame)
{
    polygon(frame, (Vec[]){{0, -0.66}, {0.17, -0.34}, {-0.17, -0.34}}, 3);
}

static void trace_cross(const Frame *frame)
{
    segment(frame, -0.22, -0.26, 0.22, 0.26);
    segment(frame, -0.22, 0.26, 0.22, -0.26);
}

/* On whichever side of the door has no other mark. */
static Frame warning_frame(const Frame *frame)
{
    const double side = frame->signs & SIGN_BARRED ? -1 : 1;
    const double away = frame->signs & (SIGN_SECRET | SIGN_LOCKED | SIGN_STUCK | SIGN_FALSE) ? 0.58 : 0.48;
    return upright(moved(frame, frame->signs & SIGN_ONE_WAY ? 0.36 : 0, side * away));
}

static void trace_warning(const Frame *frame)
{
    const Frame sign = warning_frame(frame);
    polygon(&sign, (Vec[]){{0, -0.27}, {0.28, 0.22}, {-0.28, 0.22}}, 3);
}

static void trace_exclamation(const Frame *frame)
{
    const Frame sign = warning_frame(frame);
    polygon(&sign, (Vec[]){{-0.042, -0.1}, {0.042, -0.1}, {0.025, 0.07}, {-0.025, 0.07}}, 4);
    block(&sign, -0.033, 0.11, 0.033, 0.175);
}

/* One pass over the doorways that have any of the signs. */
typedef struct {
    uint32_t signs;
    Layer layer;
    void (*trace)(const Frame *frame);
    Nib nib;
    double width; /* as a share of a prop's line */
    bool white;
} Part;

static const Part PARTS[] = {
    {FRAMED, LAYER_DOORS, trace_jambs, NIB_FILL, 0, false},
    {LEAVES, LAYER_DOORS, trace_leaves, NIB_OUTLINE, 1.25, false},
    {SIGN_PORTCULLIS, LAYER_DOORS, trace_bars, NIB_ROUND, 2.7, false},
    {SIGN_MAIN_ENTRANCE, LAYER_DOORS, trace_arrowhead, NIB_ROUND, 3, true},
    {SIGN_MAIN_ENTRANCE, LAYER_DOORS, trace_arrowhead, NIB_FILL, 0, false},
    {SIGN_OTHER_ENTRANCE, LAYER_SECRETS, trace_arrowhead, NIB_OUTLINE, 1, false},
    {SIGN_SECRET, LAYER_SECRETS, trace_letter_s, NIB_ROUND, 4.2, true},
    {SIGN_SECRET, LAYER_SECRETS, trace_letter_s, NIB_ROUND, 1.8, false},
    {SIGN_BARRED, LAYER_SECRETS, trace_bar, NIB_FILL, 0, false},
    {SIGN_STUCK, LAYER_SECRETS, trace_wedges, NIB_ROUND, 1.2, false},
    {SIGN_FALSE, LAYER_SECRETS, trace_cross, NIB_ROUND, 1.3, false},
    {SIGN_ONE_WAY, LAYER_SECRETS, trace_one_way_shaft, NIB_FLAT, 1.4, false},
    {SIGN_ONE_WAY, LAYER_SECRETS, trace_one_way_head, NIB_FILL, 0, false},
    {SIGN_LOCKED, LAYER_SECRETS, trace_lock, NIB_FILL, 0, false},
    {SIGN_LOCKED, LAYER_SECRETS, trace_keyhole, NIB_FILL, 0, true},
    {SIGN_TRAPPED, LAYER_SECRETS, trace_warning, NIB_FILL, 0, false},
    {SIGN_TRAPPED, LAYER_SECRETS, trace_exclamation, NIB_FILL, 0, true},
};

static bool is_in_sight(const Easel *easel, const Doorway *doorway)
{
    return box_contains(box_grown(easel->visible, doorway->half_width + 1), doorway->centre);
}

static bool needs_part(const Easel *easel, const Doorway *doorway, const Part *part)
{
    return doorway->signs & part->signs && is_in_sight(easel, doorway);
}

static void draw_part(const Easel *easel, const Part *part, const Doorway *doorways, size_t count)
{
    size_t next = 0;
    while (next < count && !needs_part(easel, &doorways[next], part))
        next++;
    if (next == count)
        return;
    Brush brush = brush_begin(easel, part->layer, part->nib, part->white ? COLOUR_WHITE : easel->style->ink,
                              part->width * easel->weights.prop);
    for (; next < count; next++) {
        if (needs_part(easel, &doorways[next], part)) {
            const Frame frame = frame_of(easel, &doorways[next], &brush, easel->weights.symbol);
            part->trace(&frame);
            brush_lift(&brush);
        }
    }
    brush_end(&brush);
}

void draw_ways_out(const Easel *easel, const Doorway *doorways, size_t count)
{
    const double reach = map_margin(easel->style);
    Brush brush = brush_begin(easel, LAYER_FLOOR, NIB_FILL, COLOUR_WHITE, 0);
    for (const Doorway *doorway = doorways; doorway < doorways + count; doorway++) {
        if (doorway->outside && !(doorway->signs & SIGN_SECRET) && is_in_sight(easel, doorway)) {
            const Frame frame = frame_of(easel, doorway, &brush, 1);
            block(&frame, -frame.end, -reach, frame.end, 0.05);
            brush_lift(&brush);
        }
    }
    brush_end(&brush);
}

void draw_secret_walls(const Easel *easel, const Doorway *doorways, size_t count)
{
    const double width = easel->weights.wall / easel->weights.prop;
    draw_part(easel, &(Part){SIGN_SECRET, LAYER_WALLS, trace_threshold, NIB_FLAT, width, false}, doorways,
              count);
}

void draw_doorways(const Easel *easel, const Doorway *doorways, size_t count)
{
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++)
        draw_part(easel, &PARTS[i], doorways, count);
}
