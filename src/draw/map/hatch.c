/* Cluster hatching. Each site in the band takes a patch of parallel strokes, turned well away from its
 * neighbours'. The patches overlap like fallen slates, so that the strokes of one stop against the side of
 * the one above it, and loose ends then grow until they butt.
 *
 * Clusters take their turns in three rounds, in which no two neighbours share a round. What happens at one
 * place therefore rests only on what is near it, and the work is in proportion to the length of the walls.
 * Every other row of tiles goes first, and those rows are too far apart to see each other, so threads can
 * share them. */
#include "base/parallel.h"
#include "draw/map/lattice.h"
#include "draw/map/rock.h"

#include <string.h>

/* A patch has up to FULL_PATCH strokes, and may gain one on either flank to fill a hole. */
enum {
    FULL_PATCH = 5,
    STROKES = 8, /* those, and a spare that makes whole vectors */
    ROUNDS = 3,
    NEIGHBOURS = 6,
    NEARBY = 18,
    FARTHEST = 2, /* of those, in columns or rows */
    ANGLES_TRIED = 7,
    CHIP_PERCENT = 16,
    CLUSTERS_WORTH_A_THREAD = 500
};

/* In stroke spacings. */
static const double PITCH = 4.5;
static const double SHAKE = 0.55;
static const double SHORTEST_STROKE = 1.2;
static const double LONGEST_GROWTH = 2.5;
static const double BARELY_SHOWING = 0.9; /* beyond the middle of a wall */
static const double BEYOND_BAND = 0.6;    /* sites this far outside the band cover its edge */
static const double UNDER_FLOOR = 1.2;    /* sites this far inside a wall still reach out past it */

/* The six neighbours, and then the ring beyond them. */
static const Point AROUND[NEARBY] = {{1, 0}, {0, 1},  {-1, 1}, {-1, 0},  {0, -1}, {1, -1},
                                     {1, 1}, {-1, 2}, {-2, 1}, {-1, -1}, {1, -2}, {2, -1},
                                     {2, 0}, {0, 2},  {-2, 2}, {-2, 0},  {0, -2}, {2, -2}};

/* Where it starts and ends, along its cluster's heading. There is no stroke unless it ends after it starts.
 */
typedef struct {
    float back, ahead;
} Stroke;

/* Kept small, since a large map has a million. */
typedef struct {
    Vec centre;
    Vec heading; /* none until it has had its turn */
    float half_length;
    float slant; /* how far its ends lean, for each unit across it */
    Stroke strokes[STROKES];
    uint8_t stroke_count; /* without those on its flanks */
    uint8_t round;
    const Site *site;
    Point cell;
} Cluster;

typedef struct {
    uint32_t first, end; /* its clusters */
} Row;

typedef struct {
    Lattice *lattice;
    GArray *clusters; /* Cluster; a site's item is its place here, plus one */
    GArray *rows;     /* Row: each row of tiles, from the first */
    double spacing;
    int32_t threads;
} Hatching;

static Cluster *cluster_at(const Hatching *hatching, uint32_t index)
{
    return &g_array_index(hatching->clusters, Cluster, index);
}

static const Site *site_around(const Hatching *hatching, Point cell, size_t place)
{
    return lattice_site(hatching->lattice, (Point){cell.x + AROUND[place].x, cell.y + AROUND[place].y});
}

/* The clusters round one, its neighbours first. */
typedef struct {
    const Cluster *near[NEARBY];
    int32_t count;
} Company;

/* `places` is NEIGHBOURS or NEARBY. Either lies within a block of four tiles, whose items are laid side by
 * side. */
static void gather_company(const Hatching *hatching, Point cell, size_t places, Company *company)
{
    const Point first = {cell.x - FARTHEST, cell.y - FARTHEST};
    uint32_t items[2 * TILE_SIDE][2 * TILE_SIDE];
    for (int32_t y = 0; y <= TILE_SIDE; y += TILE_SIDE) {
        for (int32_t x = 0; x <= TILE_SIDE; x += TILE_SIDE) {
            static const uint32_t none[TILE_SITES];
            const Tile *tile = lattice_tile(hatching->lattice, (Point){first.x + x, first.y + y});
            for (size_t row = 0; row < TILE_SIDE; row++)
                memcpy(&items[(size_t)y + row][x], (tile ? tile->items : none) + row * TILE_SIDE,
                       sizeof(uint32_t[TILE_SIDE]));
        }
    }
    const Point middle = {(int32_t)(tile_place(first) % TILE_SIDE) + FARTHEST,
                          (int32_t)(tile_place(first) / TILE_SIDE) + FARTHEST};
    company->count = 0;
    for (size_t i = 0; i < places; i++) {
        const uint32_t item = items[middle.y + AROUND[i].y][middle.x + AROUND[i].x];
        company->near[company->count] = item ? cluster_at(hatching, item - 1) : NULL;
        company->count += item != 0;
    }
}

static bool is_drawn(Stroke stroke)
{
    return stroke.back < stroke.ahead;
}

/* How far to the right of the centre a stroke lies. */
static double stroke_offset(const Hatching *hatching, const Cluster *cluster, int32_t stroke)
{
    return hatching->spacing * (stroke - (cluster->stroke_count + 1) / 2.0);
}

static Vec point_on(const Hatching *hatching, const Cluster *cluster, int32_t stroke, double along)
{
    return vec_add(vec_add(cluster->centre, vec_scale(cluster->heading, along)),
                   vec_scale(vec_right(cluster->heading), stroke_offset(hatching, cluster, stroke)));
}

/* The best heading crosses the wall and the neighbours' headings, and meets no neighbour end to end. */
static void turn_away(const Hatching *hatching, Cluster *cluster, Random *random)
{
    const Vec step = vec_at_angle(G_PI / ANGLES_TRIED);
    Vec heading = vec_at_angle(random_range(random, 0, G_PI));
    Company neighbours;
    gather_company(hatching, cluster->cell, NEIGHBOURS, &neighbours);
    double best = -1;
    for (int i = 0; i < ANGLES_TRIED; i++) {
        double least = 0.55; /* the sine of an angle that is different enough */
        least = MIN(least, fabs(vec_dot(heading, cluster->site->deeper)) + 0.05);
        for (int32_t j = 0; j < neighbours.count; j++) {
            const Cluster *other = neighbours.near[j];
            if (vec_dot(other->heading, other->heading) == 0)
                continue;
            const Vec apart = vec_unit(vec_subtract(other->centre, cluster->centre));
            const double side_shown =
                MAX(fabs(vec_cross(heading, apart)), fabs(vec_cross(other->heading, apart)));
            least = MIN(least, MIN(fabs(vec_cross(heading, other->heading)), side_shown - 0.2));
        }
        if (least > best) {
            best = least;
            cluster->heading = heading;
        }
        heading = vec_add(vec_scale(heading, step.x), vec_scale(vec_right(heading), step.y));
    }
}

static void shape_patch(const Hatching *hatching, Cluster *cluster)
{
    Random random = random_in_cell(cluster->cell.x, cluster->cell.y, SALT_CLUSTER);
    turn_away(hatching, cluster, &random);
    const double fringe = cluster->stroke_count < FULL_PATCH ? 0.86 : 1;
    cluster->half_length = (float)(hatching->spacing * random_range(&random, 2.8, 3.5) * fringe);
    cluster->slant = (float)random_range(&random, -0.4, 0.4);
}

/* Narrows `span` to where `start + along * rate` is within `limit` of nothing. */
static void keep_within(Stroke *span, double start, double rate, double limit)
{
    const double one = (-limit - start) / rate;
    const double other = (limit - start) / rate;
    span->back = (float)CLAMP(MIN(one, other), span->back, span->ahead);
    span->ahead = (float)CLAMP(MAX(one, other), span->back, span->ahead);
}

/* Keeps the longer of the parts that show on either side of the patch above. */
static void hide_under(const Hatching *hatching, Stroke *stroke, Vec middle, Vec heading,
                       const Cluster *above)
{
    const Vec across = vec_right(above->heading);
    const Vec along = vec_subtract(above->heading, vec_scale(across, above->slant));
    const Vec offset = vec_subtract(middle, above->centre);
    Stroke hidden = *stroke;
    keep_within(&hidden, vec_dot(offset, across), vec_dot(heading, across),
                -stroke_offset(hatching, above, 1));
    keep_within(&hidden, vec_dot(offset, along), vec_dot(heading, along), above->half_length);
    if (!is_drawn(hidden))
        return;
    if (hidden.back - stroke->back > stroke->ahead - hidden.ahead)
        stroke->ahead = hidden.back;
    else
        stroke->back = hidden.ahead;
}

/* Whichever shows the other more of its side, since ends that meet ends make a maze. */
static bool lies_above(const Cluster *one, const Cluster *other)
{
    const Vec apart = vec_subtract(other->centre, one->centre);
    return fabs(vec_cross(one->heading, apart)) > fabs(vec_cross(other->heading, apart));
}

static void drop_stubs(Cluster *cluster, double shortest)
{
    for (Stroke *stroke = cluster->strokes; stroke < cluster->strokes + STROKES; stroke++)
        if (stroke->ahead - stroke->back < shortest)
            stroke->ahead = stroke->back;
}

static void lay_strokes(const Hatching *hatching, Cluster *cluster)
{
    Random random = random_in_cell(cluster->cell.x, cluster->cell.y, SALT_FRAY);
    for (int32_t i = 1; i <= cluster->stroke_count; i++) {
        const double lean = stroke_offset(hatching, cluster, i) * cluster->slant;
        const double back = cluster->half_length - hatching->spacing * random_range(&random, 0, 0.35);
        const double ahead = cluster->half_length - hatching->spacing * random_range(&random, 0, 0.35);
        cluster->strokes[i] = (Stroke){(float)(lean - back), (float)(lean + ahead)};
    }
    Company company;
    gather_company(hatching, cluster->cell, NEARBY, &company);
    for (int32_t j = 0; j < company.count; j++) {
        const Cluster *other = company.near[j];
        for (int32_t i = 1; i <= cluster->stroke_count && lies_above(other, cluster); i++)
            hide_under(hatching, &cluster->strokes[i], point_on(hatching, cluster, i, 0), cluster->heading,
                       other);
    }
    drop_stubs(cluster, SHORTEST_STROKE * hatching->spacing / 2);
}

/* For each stroke of a cluster, the open run through its middle, between the nearest strokes on either side.
 * They lie side by side so that the compiler can work out several at once. */
typedef struct {
    float middle[STROKES];
    float back[STROKES], ahead[STROKES];        /* from the middle */
    int32_t behind[STROKES], in_front[STROKES]; /* which of the near clusters close it, from 1 */
} Openings;

/* Where a cluster's first stroke meets the line of another's, and how that moves with each further stroke. */
typedef struct {
    float along, along_step;   /* on the stroke */
    float on_bar, on_bar_step; /* on the other */
} Crossing;

static void close_at_bar(Openings *restrict openings, Crossing crossing, Stroke bar, int32_t name)
{
#pragma GCC unroll 1 /* unrolled, it is not vectorised */
    for (int32_t i = 0; i < STROKES; i++) {
        const float on_bar = crossing.on_bar + (float)i * crossing.on_bar_step;
        const float along = crossing.along + (float)i * crossing.along_step - openings->middle[i];
        const int meets = (bar.back < on_bar) & (on_bar < bar.ahead);
        const int is_in_front = meets & (along > 0) & (along < openings->ahead[i]);
        const int is_behind = meets & (along <= 0) & (along > openings->back[i]);
        openings->ahead[i] = is_in_front ? along : openings->ahead[i];
        openings->in_front[i] = is_in_front ? name : openings->in_front[i];
        openings->back[i] = is_behind ? along : openings->back[i];
        openings->behind[i] = is_behind ? name : openings->behind[i];
    }
}

/* A near miss of a stroke's end counts as a meeting. */
static void close_at_cluster(const Hatching *hatching, Openings *openings, const Cluster *cluster,
                             const Cluster *other, int32_t name)
{
    const Vec apart = vec_subtract(other->centre, point_on(hatching, cluster, 0, 0));
    const double inverse = 1 / vec_cross(cluster->heading, other->heading);
    const double cosine = vec_dot(cluster->heading, other->heading);
    const float slack = (float)(hatching->spacing * 0.15);
    for (int32_t i = 0; i < other->stroke_count + 2; i++) {
        const Stroke bar = other->strokes[i];
        const double offset = stroke_offset(hatching, other, i);
        const Crossing crossing = {(float)((vec_cross(apart, other->heading) - offset) * inverse),
                                   (float)(hatching->spacing * cosine * inverse),
                                   (float)((vec_cross(apart, cluster->heading) - offset * cosine) * inverse),
                                   (float)(hatching->spacing * inverse)};
        if (is_drawn(bar))
            close_at_bar(openings, crossing, (Stroke){bar.back - slack, bar.ahead + slack}, name);
    }
}

/* A missing stroke is tried beside its inner neighbour. */
static Stroke model_for(const Cluster *cluster, int32_t stroke)
{
    const int32_t inner = 2 * stroke <= cluster->stroke_count ? stroke + 1 : stroke - 1;
    return cluster->strokes[is_drawn(cluster->strokes[stroke]) ? stroke : inner];
}

static Openings openings_of(const Hatching *hatching, const Cluster *cluster)
{
    Openings openings = {0};
    for (int32_t i = 0; i < STROKES; i++) {
        const Stroke model = model_for(cluster, i);
        openings.middle[i] = (model.back + model.ahead) / 2;
        openings.back[i] = -INFINITY;
        openings.ahead[i] = INFINITY;
    }
    Company company;
    gather_company(hatching, cluster->cell, NEARBY, &company);
    for (int32_t i = 0; i < company.count; i++)
        close_at_cluster(hatching, &openings, cluster, company.near[i], i + 1);
    return openings;
}

static Stroke whole_opening(const Openings *openings, int32_t stroke)
{
    return (Stroke){openings->middle[stroke] + openings->back[stroke],
                    openings->middle[stroke] + openings->ahead[stroke]};
}

static void grow_strokes(const Hatching *hatching, Cluster *cluster)
{
    const double growth = LONGEST_GROWTH * hatching->spacing;
    const Openings openings = openings_of(hatching, cluster);
    for (int32_t i = 1; i <= cluster->stroke_count; i++) {
        Stroke *stroke = &cluster->strokes[i];
        const Stroke opening = whole_opening(&openings, i);
        if (!is_drawn(*stroke))
            continue;
        if (opening.ahead < stroke->ahead + growth)
            stroke->ahead = opening.ahead;
        if (opening.back > stroke->back - growth)
            stroke->back = opening.back;
    }
    drop_stubs(cluster, SHORTEST_STROKE * hatching->spacing);
}

/* A hole is closed by two different clusters. Between two strokes of the same one there is no hole. */
static void fill_holes(const Hatching *hatching, Cluster *cluster)
{
    const Openings openings = openings_of(hatching, cluster);
    const Cluster before = *cluster;
    for (int32_t i = 0; i < cluster->stroke_count + 2; i++) {
        const Stroke opening = whole_opening(&openings, i);
        const double length = (opening.ahead - opening.back) / hatching->spacing;
        if (!is_drawn(before.strokes[i]) && is_drawn(model_for(&before, i))
            && openings.behind[i] != openings.in_front[i] && length > SHORTEST_STROKE && length < 6)
            cluster->strokes[i] = opening;
    }
}

typedef void Action(const Hatching *hatching, Cluster *cluster);

typedef struct {
    const Hatching *hatching;
    Action *act;
    uint32_t first_row;
} Turn;

static void act_along_row(uint32_t index, void *data)
{
    const Turn *turn = data;
    const Row row = g_array_index(turn->hatching->rows, Row, turn->first_row + 2 * index);
    for (int32_t round = 0; round < ROUNDS; round++)
        for (uint32_t i = row.first; i < row.end; i++)
            if (cluster_at(turn->hatching, i)->round == round)
                turn->act(turn->hatching, cluster_at(turn->hatching, i));
}

static void take_turns(const Hatching *hatching, Action *act)
{
    const int32_t threads =
        MIN(hatching->threads, (int32_t)(hatching->clusters->len / CLUSTERS_WORTH_A_THREAD));
    for (int32_t odd = 0; odd <= 1; odd++) {
        Turn turn = {hatching, act, (uint32_t)(hatching->lattice->extent.y + odd) % 2};
        parallel_run(threads, (hatching->rows->len + 1 - turn.first_row) / 2, act_along_row, &turn);
    }
}

static Edge stroke_ends(const Hatching *hatching, const Cluster *cluster, int32_t stroke)
{
    return (Edge){point_on(hatching, cluster, stroke, cluster->strokes[stroke].back),
                  point_on(hatching, cluster, stroke, cluster->strokes[stroke].ahead)};
}

/* Strokes that would barely show from under the wall are left out. Near a corner there is no telling. */
static void drop_hidden(const Hatching *hatching, Cluster *cluster)
{
    const Site *site = cluster->site;
    Company neighbours;
    gather_company(hatching, cluster->cell, NEIGHBOURS, &neighbours);
    for (int32_t i = 0; i < neighbours.count; i++)
        if (vec_dot(neighbours.near[i]->site->deeper, site->deeper) <= 0.95)
            return;
    for (int32_t i = 0; i < STROKES; i++) {
        const Edge ends = stroke_ends(hatching, cluster, i);
        const double deepest = site_depth(site)
                               + MAX(vec_dot(vec_subtract(ends.from, site->at), site->deeper),
                                     vec_dot(vec_subtract(ends.to, site->at), site->deeper));
        if (deepest < BARELY_SHOWING * hatching->spacing)
            cluster->strokes[i] = (Stroke){0};
    }
}

static void add_strokes(const Hatching *hatching, Rock *rock, const Cluster *cluster)
{
    for (int32_t i = 0; i < STROKES; i++) {
        const Edge ends = stroke_ends(hatching, cluster, i);
        if (is_drawn(cluster->strokes[i]))
            rock_add(rock, MARK_STROKE, ends.from, ends.to);
    }
}

static bool is_clear_of_strokes(const Hatching *hatching, Point cell, Vec at)
{
    Company company;
    gather_company(hatching, cell, NEARBY, &company);
    for (int32_t place = 0; place < company.count; place++) {
        const Cluster *cluster = company.near[place];
        for (int32_t i = 0; i < STROKES; i++) {
            const Edge ends = stroke_ends(hatching, cluster, i);
            if (is_drawn(cluster->strokes[i])
                && vec_distance_to_segment(at, ends.from, ends.to) < 1.3 * hatching->spacing)
                return false;
        }
    }
    return true;
}

/* Just beyond the strokes, a few chips of rock break up the edge. */
static void scatter_chips(const Hatching *hatching, Rock *rock, const Tile *tile, int32_t place)
{
    const Site *site = &tile->sites[place];
    const Point cell = tile_cell(tile, place);
    Random random = random_in_cell(cell.x, cell.y, SALT_PEBBLE);
    const int32_t roll = random_below(&random, 100);
    if (roll >= CHIP_PERCENT || tile->items[place] || site->on_floor || !isfinite(site->distance)
        || !is_clear_of_strokes(hatching, cell, site->at))
        return;
    const Vec radius = {hatching->spacing * random_range(&random, 0.5, 0.85), 0};
    if (roll < CHIP_PERCENT / 2)
        rock_add(rock, MARK_STONE, vec_subtract(site->at, radius), vec_add(site->at, radius));
    else
        rock_add(rock, MARK_DOT, site->at, site->at);
}

static bool has_rock_beside(const Hatching *hatching, Point cell)
{
    for (size_t i = 0; i < NEIGHBOURS; i++) {
        const Site *site = site_around(hatching, cell, i);
        if (site && !site->on_floor && isfinite(site->distance))
            return true;
    }
    return false;
}

static void settle_site(Hatching *hatching, Tile *tile, int32_t place, double band)
{
    const Site *site = &tile->sites[place];
    const Point cell = tile_cell(tile, place);
    const double depth = site_depth(site);
    if (depth > band + BEYOND_BAND * hatching->spacing || depth < -UNDER_FLOOR * hatching->spacing)
        return;
    /* A thin wall between two floors has no rock to hatch. */
    if (site->on_floor && !has_rock_beside(hatching, cell))
        return;
    /* Fewer strokes on the fringe leave it lighter. */
    const Cluster cluster = {.cell = cell,
                             .centre = site->at,
                             .site = site,
                             .round = (uint8_t)(((cell.x - cell.y) % ROUNDS + ROUNDS) % ROUNDS),
                             .stroke_count = depth > band * 0.8 ? FULL_PATCH - 1 : FULL_PATCH};
    Row *row =
        &g_array_index(hatching->rows, Row, floor_divide(cell.y, TILE_SIDE) - hatching->lattice->extent.y);
    if (row->end == 0)
        row->first = hatching->clusters->len;
    g_array_append_val(hatching->clusters, cluster);
    tile->items[place] = row->end = hatching->clusters->len;
}

void hatch_rock(Rock *rock, const Plan *plan, const GArray *doorways, double spacing, double band,
                int32_t threads)
{
    Lattice *lattice = lattice_new(plan, doorways, PITCH * spacing, SHAKE * spacing, band + 3 * spacing);
    g_autoptr(GArray) clusters = g_array_new(FALSE, FALSE, sizeof(Cluster));
    g_autoptr(GArray) rows =
        g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Row)), (guint)lattice->extent.height);
    Hatching hatching = {lattice, clusters, rows, spacing, threads};
    EACH (Tile, tile, lattice->tiles)
        for (int32_t i = 0; i < TILE_SITES; i++)
            settle_site(&hatching, tile, i, band);
    take_turns(&hatching, shape_patch);
    take_turns(&hatching, lay_strokes);
    take_turns(&hatching, grow_strokes);
    take_turns(&hatching, fill_holes);
    EACH (const Tile, tile, lattice->tiles)
        for (int32_t i = 0; i < TILE_SITES; i++)
            scatter_chips(&hatching, rock, tile, i);
    take_turns(&hatching, drop_hidden);
    lattice_free(lattice); /* before the strokes take its place in memory */
    EACH_VALUE (const Cluster, cluster, clusters)
        add_strokes(&hatching, rock, cluster);
}
