/* Cluster hatching. Each site in the band takes a patch of parallel strokes, turned well away from its
 * neighbours'. The patches overlap like fallen slates, so that the strokes of one stop against the side of
 * the one above it, and loose ends then grow until they butt.
 *
 * Clusters take their turns in three rounds, in which no two neighbours share a round. What happens at one
 * place therefore rests only on what is near it, and the work is in proportion to the length of the walls. */
#include "draw/map/lattice.h"
#include "draw/map/rock.h"

/* A patch has up to FULL_PATCH strokes, and may gain one on either flank to fill a hole. */
enum {
    FULL_PATCH = 5,
    STROKES = FULL_PATCH + 2,
    ROUNDS = 3,
    NEIGHBOURS = 6,
    NEARBY = 18,
    ANGLES_TRIED = 7,
    CHIP_PERCENT = 16
};

/* In stroke spacings. */
static const double PITCH = 4.5;
static const double SHAKE = 0.55;
static const double SHORTEST_STROKE = 1.2;
static const double LONGEST_GROWTH = 2.5;
static const double BEYOND_BAND = 0.6; /* sites this far outside the band cover its edge */
static const double UNDER_FLOOR = 1.2; /* sites this far inside a wall still reach out past it */

/* The six neighbours, and then the ring beyond them. */
static const Point AROUND[NEARBY] = {{1, 0}, {0, 1},  {-1, 1}, {-1, 0},  {0, -1}, {1, -1},
                                     {1, 1}, {-1, 2}, {-2, 1}, {-1, -1}, {1, -2}, {2, -1},
                                     {2, 0}, {0, 2},  {-2, 2}, {-2, 0},  {0, -2}, {2, -2}};

typedef struct {
    Vec middle;
    double back, ahead; /* where it starts and ends, along the cluster's heading */
} Stroke;

typedef struct {
    Point cell;
    Vec centre;
    Vec wall;    /* the way that the nearest wall runs */
    Vec heading; /* none until it has had its turn */
    double half_length, half_width;
    double slant; /* how far its ends lean, for each unit across it */
    int32_t stroke_count;
    Stroke strokes[STROKES];
    Random random;
} Cluster;

typedef struct {
    Lattice *lattice;
    GArray *clusters; /* Cluster; a site's item is its place here, plus one */
    double spacing;
} Hatching;

typedef struct {
    const Cluster *clusters[NEARBY];
    size_t count;
} Nearby;

static const Site *site_around(const Hatching *hatching, Point cell, size_t place)
{
    return lattice_site(hatching->lattice, (Point){cell.x + AROUND[place].x, cell.y + AROUND[place].y});
}

static Nearby nearby(const Hatching *hatching, Point cell, size_t places)
{
    Nearby found = {.count = 0};
    for (size_t i = 0; i < places; i++) {
        const Site *site = site_around(hatching, cell, i);
        if (site && site->item)
            found.clusters[found.count++] = &g_array_index(hatching->clusters, Cluster, site->item - 1);
    }
    return found;
}

/* The best heading crosses the wall and the neighbours' headings, and meets no neighbour end to end. */
static void turn_away(Cluster *cluster, const Nearby *near)
{
    const Vec step = vec_at_angle(G_PI / ANGLES_TRIED);
    Vec heading = vec_at_angle(random_range(&cluster->random, 0, G_PI));
    double best = -1;
    for (int i = 0; i < ANGLES_TRIED; i++) {
        double least = 0.55; /* the sine of an angle that is different enough */
        least = MIN(least, fabs(vec_cross(heading, cluster->wall)) + 0.05);
        for (size_t j = 0; j < near->count; j++) {
            const Cluster *other = near->clusters[j];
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
    const Nearby near = nearby(hatching, cluster->cell, NEIGHBOURS);
    turn_away(cluster, &near);

    cluster->half_length = hatching->spacing * random_range(&cluster->random, 2.8, 3.5)
                           * (cluster->stroke_count < FULL_PATCH ? 0.86 : 1);
    cluster->half_width = hatching->spacing * (cluster->stroke_count - 1) / 2;
    cluster->slant = random_range(&cluster->random, -0.4, 0.4);
}

/* Narrows `span` to where `start + along * rate` is within `limit` of nothing. */
static void keep_within(Stroke *span, double start, double rate, double limit)
{
    const double one = (-limit - start) / rate;
    const double other = (limit - start) / rate;
    span->back = MAX(span->back, MIN(one, other));
    span->ahead = MIN(span->ahead, MAX(one, other));
}

/* Keeps the longer of the parts that show on either side of the patch above. */
static void hide_under(Stroke *stroke, Vec heading, const Cluster *above)
{
    const Vec across = vec_right(above->heading);
    const Vec along = vec_subtract(above->heading, vec_scale(across, above->slant));
    const Vec offset = vec_subtract(stroke->middle, above->centre);
    Stroke hidden = *stroke;
    keep_within(&hidden, vec_dot(offset, across), vec_dot(heading, across), above->half_width);
    keep_within(&hidden, vec_dot(offset, along), vec_dot(heading, along), above->half_length);
    if (hidden.back >= hidden.ahead)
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

static void lay_strokes(const Hatching *hatching, Cluster *cluster)
{
    const Nearby near = nearby(hatching, cluster->cell, NEARBY);
    for (int32_t i = 0; i < cluster->stroke_count + 2; i++) {
        const double place = (i - 1) * hatching->spacing - cluster->half_width;
        const double back =
            cluster->half_length - hatching->spacing * random_range(&cluster->random, 0, 0.35);
        const double ahead =
            cluster->half_length - hatching->spacing * random_range(&cluster->random, 0, 0.35);
        Stroke *stroke = &cluster->strokes[i];
        *stroke = (Stroke){vec_add(cluster->centre, vec_scale(vec_right(cluster->heading), place)),
                           place * cluster->slant - back, place * cluster->slant + ahead};
        const bool on_flank = i == 0 || i > cluster->stroke_count;
        for (size_t j = 0; j < near.count && !on_flank; j++)
            if (lies_above(near.clusters[j], cluster))
                hide_under(stroke, cluster->heading, near.clusters[j]);
        if (on_flank || stroke->ahead - stroke->back < SHORTEST_STROKE * hatching->spacing / 2)
            stroke->ahead = stroke->back;
    }
}

/* The open run through a point, between the nearest strokes on either side. */
typedef struct {
    double back, ahead;
    const Cluster *behind, *in_front;
} Opening;

/* A near miss of a stroke's end counts as a meeting. */
static Opening opening_at(const Hatching *hatching, const Nearby *near, Vec at, Vec heading)
{
    const double slack = hatching->spacing * 0.15;
    Opening opening = {-INFINITY, INFINITY, NULL, NULL};
    for (size_t i = 0; i < near->count; i++) {
        const Cluster *other = near->clusters[i];
        const Vec to_other = vec_subtract(other->centre, at);
        if (fabs(vec_cross(to_other, heading))
            > other->half_length + (LONGEST_GROWTH + 1) * hatching->spacing)
            continue;
        const double inverse = 1 / vec_cross(heading, other->heading);
        for (const Stroke *bar = other->strokes; bar < other->strokes + other->stroke_count + 2; bar++) {
            const Vec apart = vec_subtract(bar->middle, at);
            const double along_bar = vec_cross(apart, heading) * inverse;
            if (!(along_bar > bar->back - slack && along_bar < bar->ahead + slack && bar->back < bar->ahead))
                continue;
            const double along = vec_cross(apart, other->heading) * inverse;
            if (along > 0 && along < opening.ahead)
                opening = (Opening){opening.back, along, opening.behind, other};
            else if (along <= 0 && along > opening.back)
                opening = (Opening){along, opening.ahead, other, opening.in_front};
        }
    }
    return opening;
}

static Vec point_on(const Cluster *cluster, const Stroke *stroke, double along)
{
    return vec_add(stroke->middle, vec_scale(cluster->heading, along));
}

static void grow_strokes(const Hatching *hatching, Cluster *cluster)
{
    const Nearby near = nearby(hatching, cluster->cell, NEARBY);
    const double growth = LONGEST_GROWTH * hatching->spacing;
    for (Stroke *stroke = cluster->strokes; stroke < cluster->strokes + STROKES; stroke++) {
        if (stroke->back >= stroke->ahead)
            continue;
        const double middle = (stroke->back + stroke->ahead) / 2;
        const Opening opening =
            opening_at(hatching, &near, point_on(cluster, stroke, middle), cluster->heading);
        if (middle + opening.ahead < stroke->ahead + growth)
            stroke->ahead = middle + opening.ahead;
        if (middle + opening.back > stroke->back - growth)
            stroke->back = middle + opening.back;
        if (stroke->ahead - stroke->back < SHORTEST_STROKE * hatching->spacing)
            stroke->ahead = stroke->back;
    }
}

/* A hole is closed by two different clusters. Between two strokes of the same one there is no hole. */
static void fill_holes(const Hatching *hatching, Cluster *cluster)
{
    const Nearby near = nearby(hatching, cluster->cell, NEARBY);
    for (int32_t i = 0; i < cluster->stroke_count + 2; i++) {
        Stroke *stroke = &cluster->strokes[i];
        const Stroke *inner = &cluster->strokes[2 * i <= cluster->stroke_count ? i + 1 : i - 1];
        if (stroke->back < stroke->ahead || inner->back >= inner->ahead)
            continue;
        const double middle = (inner->back + inner->ahead) / 2;
        const Opening opening =
            opening_at(hatching, &near, point_on(cluster, stroke, middle), cluster->heading);
        const double length = (opening.ahead - opening.back) / hatching->spacing;
        if (opening.behind != opening.in_front && length > SHORTEST_STROKE && length < 6)
            *stroke = (Stroke){stroke->middle, middle + opening.back, middle + opening.ahead};
    }
}

static void take_turns(const Hatching *hatching, void (*act)(const Hatching *hatching, Cluster *cluster))
{
    for (int32_t round = 0; round < ROUNDS; round++)
        EACH_VALUE (Cluster, cluster, hatching->clusters)
            if (((cluster->cell.x - cluster->cell.y) % ROUNDS + ROUNDS) % ROUNDS == round)
                act(hatching, cluster);
}

static bool is_clear_of_strokes(const Hatching *hatching, Point cell, Vec at)
{
    const Nearby near = nearby(hatching, cell, NEARBY);
    for (size_t i = 0; i < near.count; i++) {
        const Cluster *cluster = near.clusters[i];
        for (const Stroke *stroke = cluster->strokes; stroke < cluster->strokes + STROKES; stroke++)
            if (stroke->back < stroke->ahead
                && vec_distance_to_segment(at, point_on(cluster, stroke, stroke->back),
                                           point_on(cluster, stroke, stroke->ahead))
                       < 1.3 * hatching->spacing)
                return false;
    }
    return true;
}

/* Just beyond the strokes, a few chips of rock break up the edge. */
static void scatter_chips(const Hatching *hatching, Rock *rock, const Site *site, Point cell)
{
    Random random = random_in_cell(cell.x, cell.y, SALT_PEBBLE);
    const int32_t roll = random_below(&random, 100);
    if (roll >= CHIP_PERCENT || site->item || site->on_floor || !isfinite(site->distance)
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

static void settle_site(Hatching *hatching, Site *site, Point cell, double band)
{
    const double depth = site_depth(site);
    if (depth > band + BEYOND_BAND * hatching->spacing || depth < -UNDER_FLOOR * hatching->spacing)
        return;
    /* A thin wall between two floors has no rock to hatch. */
    if (site->on_floor && !has_rock_beside(hatching, cell))
        return;
    /* Fewer strokes on the fringe leave it lighter. */
    const Cluster cluster = {.cell = cell,
                             .centre = site->at,
                             .wall = vec_right(site->deeper),
                             .stroke_count = depth > band * 0.8 ? FULL_PATCH - 1 : FULL_PATCH,
                             .random = random_in_cell(cell.x, cell.y, SALT_CLUSTER)};
    g_array_append_val(hatching->clusters, cluster);
    site->item = hatching->clusters->len;
}

void hatch_rock(Rock *rock, const Plan *plan, const GArray *doorways, double spacing, double band)
{
    g_autoptr(Lattice) lattice =
        lattice_new(plan, doorways, PITCH * spacing, SHAKE * spacing, band + 3 * spacing);
    g_autoptr(GArray) clusters = g_array_new(FALSE, FALSE, sizeof(Cluster));
    Hatching hatching = {lattice, clusters, spacing};
    EACH (Tile, tile, lattice->tiles)
        for (int32_t i = 0; i < TILE_SITES; i++)
            settle_site(&hatching, &tile->sites[i], tile_cell(tile, i), band);
    take_turns(&hatching, shape_patch);
    take_turns(&hatching, lay_strokes);
    take_turns(&hatching, grow_strokes);
    take_turns(&hatching, fill_holes);
    EACH (const Tile, tile, lattice->tiles)
        for (int32_t i = 0; i < TILE_SITES; i++)
            scatter_chips(&hatching, rock, &tile->sites[i], tile_cell(tile, i));
    EACH_VALUE (const Cluster, cluster, clusters)
        for (const Stroke *stroke = cluster->strokes; stroke < cluster->strokes + STROKES; stroke++)
            if (stroke->back < stroke->ahead)
                rock_add(rock, MARK_STROKE, point_on(cluster, stroke, stroke->back),
                         point_on(cluster, stroke, stroke->ahead));
}
