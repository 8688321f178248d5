#include "draw/map/captions.h"

#include "draw/map/art.h"

#include "model/area.h"
#include "model/prose.h"

static const double LINE_HEIGHT_EMS = 1.02;
static const double PADDING_EMS = 0.3;
static const double BUCKET_SQUARES = 16;

/* What a place costs, against one for each square that it lies from the link. */
static const double COST_ON_ROCK = 1.2;
static const double COST_ON_OTHER_FLOOR = 5;
static const double COST_OVER_PROP = 3;
static const double COST_OVER_WALL = 7;
static const double COST_OVER_DOOR = 12;
static const double COST_OVER_WORDS = 40;

enum { SAMPLES_ACROSS = 7, SAMPLES_DOWN = 3, DISTANCES = 6 };

/* Round the edge of a square: the middles of its sides, beside those, and its corners. */
static const Vec SIDES[] = {{0, 1},     {0, -1},     {1, 0},    {-1, 0},    {0.45, 1},  {-0.45, 1},
                            {0.45, -1}, {-0.45, -1}, {1, 0.45}, {-1, 0.45}, {1, -0.45}, {-1, -0.45},
                            {1, 1},     {-1, 1},     {1, -1},   {-1, -1}};

typedef struct {
    GStrv lines;
    Box box; /* in squares */
    const Link *link;
    const Area *area;
} Caption;

typedef struct {
    const MapSpec *spec;
    const FloorLabel *labels;
    GHashTable *buckets; /* GPtrArray of the Floors that reach into each large square of the map */
    GArray *captions;
    guint first_near; /* captions before this one are too far back to be worth checking */
} Placing;

static Font caption_type(const Style *style, double scale)
{
    return (Font){.family = style->text_font, .size = CLAMP(scale * 0.37, 6.5, 14), .italic = true};
}

static Rect buckets_over(Box box)
{
    const Point first = {(int32_t)floor(box.left / BUCKET_SQUARES), (int32_t)floor(box.top / BUCKET_SQUARES)};
    return (Rect){first.x, first.y, (int32_t)floor(box.right / BUCKET_SQUARES) + 1 - first.x,
                  (int32_t)floor(box.bottom / BUCKET_SQUARES) + 1 - first.y};
}

static void *bucket_key(int32_t column, int32_t row)
{
    return GUINT_TO_POINTER((guint)column << 16 ^ ((guint)row & 0xFFFF));
}

/* A floor is listed wherever a caption for a link in that bucket might meet it. */
static GHashTable *buckets_new(const Plan *plan)
{
    GHashTable *buckets = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    EACH_VALUE (Floor, floor, plan->floors) {
        const Rect over = buckets_over(box_grown(floor->bounds, BUCKET_SQUARES * 0.75));
        for (int32_t i = 0; i < over.width * over.height; i++) {
            void *key = bucket_key(over.x + i % over.width, over.y + i / over.width);
            if (!g_hash_table_contains(buckets, key))
                g_hash_table_insert(buckets, key, g_ptr_array_new());
            g_ptr_array_add(g_hash_table_lookup(buckets, key), floor);
        }
    }
    return buckets;
}

static double cost_of_things(const Placing *placing, const Floor *floor, Box box)
{
    const Area *area = floor->area;
    double cost = COST_OVER_WORDS
                  * box_overlaps(
                      box, placing->labels[floor - (const Floor *)placing->spec->plan->floors->data].squares);
    EACH_VALUE (const Prop, prop, area->props)
        cost += COST_OVER_PROP * box_overlaps(box, box_from_rect(prop_bounds(prop)));
    EACH (const Link, link, area->links)
        cost += COST_OVER_WORDS * box_overlaps(box, box_from_rect(link->place));
    EACH (const Portal, portal, area->portals)
        if (portal->kind != PORTAL_OPENING || portal->secret || portal_is_entrance(portal))
            cost += COST_OVER_DOOR
                    * box_overlaps(
                        box, box_grown(box_from_rect(rect_between(portal->ends[0], portal->ends[1])), 0.3));
    return cost;
}

static double share_on_floor(const Floor *floor, Box box)
{
    int32_t inside = 0;
    for (int32_t row = 0; row < SAMPLES_DOWN; row++)
        for (int32_t column = 0; column < SAMPLES_ACROSS; column++)
            inside += area_contains(
                floor->area, point_from_vec((Vec){box.left + box_width(box) * column / (SAMPLES_ACROSS - 1),
                                                  box.top + box_height(box) * row / (SAMPLES_DOWN - 1)}));
    return (double)inside / (SAMPLES_ACROSS * SAMPLES_DOWN);
}

static double cost_of_place(const Placing *placing, const Caption *caption, const GPtrArray *near, Box box)
{
    const Box clear = box_grown(box, 0.1);
    const Box sheet = box_grown(placing->spec->plan->bounds, map_margin(placing->spec->style));
    double cost = COST_OVER_WORDS
                  * !(box_contains(sheet, (Vec){box.left, box.top})
                      && box_contains(sheet, (Vec){box.right, box.bottom}));
    double on_floors = 0;
    EACH (const Floor, floor, near) {
        if (!box_overlaps(floor->bounds, clear))
            continue;
        const double share = share_on_floor(floor, clear);
        on_floors += share;
        cost += cost_of_things(placing, floor, box) + COST_OVER_WALL * (share > 0 && share < 1)
                + COST_ON_OTHER_FLOOR * (share > 0 && floor->area != caption->area);
    }
    for (guint i = placing->first_near; i < placing->captions->len; i++)
        cost += COST_OVER_WORDS * box_overlaps(clear, g_array_index(placing->captions, Caption, i).box);
    return cost + COST_ON_ROCK * (on_floors < 0.5);
}

static Vec size_in_squares(const MapSpec *spec, GStrv lines)
{
    Label label = {.font = caption_type(spec->style, spec->scale)};
    Vec size = {0, (g_strv_length(lines) * LINE_HEIGHT_EMS + PADDING_EMS) * label.font.size};
    for (char **line = lines; *line; line++) {
        label.text = *line;
        const double width = box_width(label_bounds(spec->typesetter, &label));
        size.x = MAX(size.x, width);
    }
    size.x += 2 * PADDING_EMS * label.font.size;
    return vec_scale(size, 1 / spec->scale);
}

static double best_place(const Placing *placing, Caption *caption)
{
    const Box place = box_from_rect(caption->link->place);
    const Rect bucket = buckets_over(box_including(BOX_EMPTY, box_centre(place)));
    const GPtrArray *near = g_hash_table_lookup(placing->buckets, bucket_key(bucket.x, bucket.y));
    const Vec half = vec_scale(size_in_squares(placing->spec, caption->lines), 0.5);
    double least = INFINITY;
    for (size_t i = 0; near && i < DISTANCES * G_N_ELEMENTS(SIDES); i++) {
        const Vec way = SIDES[i % G_N_ELEMENTS(SIDES)];
        const size_t ring = i / G_N_ELEMENTS(SIDES);
        const double gap = 0.18 + 0.4 * (double)ring;
        const double aside = fabs(way.x * way.y) * 0.8;
        if (gap + aside >= least)
            continue;
        const Vec centre = vec_add(box_centre(place), (Vec){way.x * (box_width(place) / 2 + gap + half.x),
                                                            way.y * (box_height(place) / 2 + gap + half.y)});
        const Box box = {centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
        const double cost = gap + aside + cost_of_place(placing, caption, near, box);
        if (cost < least) {
            least = cost;
            caption->box = box;
        }
    }
    return least;
}

static void clear_caption(void *caption)
{
    g_strfreev(((Caption *)caption)->lines);
}

static void add_caption(Placing *placing, const Link *link, const Area *area, const char *text)
{
    const guint most_checked = 64;
    Caption forms[] = {{g_strsplit(text, "\n", -1), .link = link, .area = area},
                       {g_strsplit(text, ", ", -1), .link = link, .area = area}};
    placing->first_near = placing->captions->len - MIN(placing->captions->len, most_checked);
    const double on_one_line = best_place(placing, &forms[0]);
    const double on_two_lines = best_place(placing, &forms[1]);
    const bool split = on_two_lines + 0.3 < on_one_line;
    clear_caption(&forms[!split]);
    g_array_append_val(placing->captions, forms[split]);
}

/* A shaft that runs both ways is two links in one place, which share a caption where they can: "up and down,
 * not mapped". NULL where they cannot. */
static char *shared_caption(const Dungeon *dungeon, const Link *one, const Link *other, const Area *area)
{
    if (one->secret != other->secret || !rect_overlaps(one->place, other->place))
        return NULL;
    g_autofree char *first = prose_link_caption(dungeon, one, area);
    g_autofree char *second = prose_link_caption(dungeon, other, area);
    const char *end = strchr(first, ',');
    return end && g_str_has_suffix(second, end)
               ? g_strdup_printf("%.*s and %s", (int)(end - first), first, second)
               : NULL;
}

static void add_captions(Placing *placing, const Area *area)
{
    const Dungeon *dungeon = placing->spec->plan->dungeon;
    for (guint i = 0; i < area->links->len; i++) {
        const Link *link = area->links->pdata[i];
        g_autofree char *text =
            i + 1 < area->links->len ? shared_caption(dungeon, link, area->links->pdata[i + 1], area) : NULL;
        if (text)
            i++;
        else
            text = prose_link_caption(dungeon, link, area);
        add_caption(placing, link, area, text);
    }
}

GArray *captions_new(const MapSpec *spec, const FloorLabel *labels)
{
    Placing placing = {
        .spec = spec, .labels = labels, .captions = g_array_new(FALSE, FALSE, sizeof(Caption))};
    g_array_set_clear_func(placing.captions, clear_caption);
    EACH_VALUE (const Floor, floor, spec->plan->floors) {
        if (floor->area->links->len && !placing.buckets)
            placing.buckets = buckets_new(spec->plan);
        add_captions(&placing, floor->area);
    }
    g_clear_pointer(&placing.buckets, g_hash_table_unref);
    return placing.captions;
}

static Vec nearest_in(Box box, Vec to)
{
    return (Vec){CLAMP(to.x, box.left, box.right), CLAMP(to.y, box.top, box.bottom)};
}

/* A caption that stands apart from its link has a line to it. */
static void draw_tag(const Easel *easel, Layer layer, const Caption *caption)
{
    const double farthest_without_line = 0.5;
    const Box place = box_grown(box_from_rect(caption->link->place), -0.15);
    const Vec from = nearest_in(caption->box, box_centre(place));
    const Vec to = nearest_in(place, from);
    Brush brush =
        brush_begin(easel, layer, NIB_OUTLINE, easel->style->ink, MAX(0.25, easel->weights.prop * 0.6));
    brush_box(&brush, caption->box);
    if (vec_length(vec_subtract(to, from)) > farthest_without_line)
        brush_segment(&brush, from, to);
    brush_end(&brush);
}

void draw_captions(const Easel *easel, Typesetter *typesetter, const GArray *captions)
{
    Label label = {.font = caption_type(easel->style, easel->projection.scale),
                   .anchor = ANCHOR_CENTRE,
                   .colour = easel->style->ink};
    EACH_VALUE (const Caption, caption, captions) {
        if (!box_overlaps(caption->box, easel->visible))
            continue;
        const Layer layer = caption->link->secret ? LAYER_SECRETS : LAYER_NUMBERS;
        draw_tag(easel, layer, caption);
        label.at = project(easel->projection, (Vec){box_centre(caption->box).x, caption->box.top});
        label.at.y += label.font.size * ((LINE_HEIGHT_EMS + PADDING_EMS) / 2 - 0.05);
        for (char **line = caption->lines; *line; line++) {
            label.text = *line;
            label_draw(easel->canvas, layer, typesetter, &label);
            label.at.y += label.font.size * LINE_HEIGHT_EMS;
        }
    }
}
