/* Cluster hatching. Each site in the band takes a few parallel strokes, turned well away from its neighbours'.
 * The strokes start inside the site's own ground, where they can cross nothing, and then grow until they butt.
 *
 * Clusters take their turns in three rounds, in which no two neighbours share a round. What happens at one
 * place therefore rests only on what is near it, and the work is in proportion to the length of the walls. */
#include "draw/map/lattice.h"
#include "draw/map/rock.h"

enum { STROKES = 3, ROUNDS = 3, NEIGHBOURS = 6, NEARBY = 12, ANGLES_TRIED = 5 };

/* In stroke spacings. */
static const double PITCH = 3.05;
static const double SHAKE = 0.62;
static const double SHORTEST_STROKE = 0.9;
static const double LONGEST_GROWTH = 1.9;
static const double UNDER_FLOOR = 0.7; /* sites this far inside a wall still reach out past it */

/* The six neighbours, and then the six between them that are next nearest. */
static const Point AROUND[NEARBY] = {{1, 0}, {0, 1},  {-1, 1}, {-1, 0},  {0, -1}, {1, -1},
                                     {1, 1}, {-1, 2}, {-2, 1}, {-1, -1}, {1, -2}, {2, -1}};

typedef struct {
    Vec middle;
    double back, ahead; /* where it starts and ends, along the cluster's heading */
} Stroke;

typedef struct {
    Point cell;
    Vec centre;
    Vec heading; /* none until it has had its turn */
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

static Nearby nearby(const Hatching *hatching, const Cluster *cluster, size_t places)
{
    Nearby found = {.count = 0};
    for (size_t i = 0; i < places; i++) {
        const Site *site =
            lattice_site(hatching->lattice, (Point){cluster->cell.x + AROUND[i].x, cluster->cell.y + AROUND[i].y});
        if (site && site->item)
            found.clusters[found.count++] = &g_array_index(hatching->clusters, Cluster, site->item - 1);
    }
    return found;
}

static void turn_away(Cluster *cluster, const Nearby *near)
{
    const Vec step = vec_at_angle(G_PI / ANGLES_TRIED);
    Vec heading = vec_at_angle(random_range(&cluster->random, 0, G_PI));
    double best = -1;
    for (int i = 0; i < ANGLES_TRIED; i++) {
        double least = 0.75; /* the sine of an angle that is different enough */
        for (size_t j = 0; j < near->count; j++)
            if (vec_dot(near->clusters[j]->heading, near->clusters[j]->heading) > 0)
                least = MIN(least, fabs(vec_cross(heading, near->clusters[j]->heading)));
        if (least > best) {
            best = least;
            cluster->heading = heading;
        }
        heading = vec_add(vec_scale(heading, step.x), vec_scale(vec_right(heading), step.y));
    }
}

static void keep_to_own_ground(Stroke *stroke, const Cluster *cluster, const Cluster *other)
{
    const Vec toward = vec_subtract(other->centre, cluster->centre);
    const double room = vec_dot(vec_subtract(vec_between(cluster->centre, other->centre, 0.5), stroke->middle), toward);
    const double closing = vec_dot(cluster->heading, toward);
    if (closing > 0)
        stroke->ahead = MIN(stroke->ahead, room / closing);
    else if (closing < 0)
        stroke->back = MAX(stroke->back, room / closing);
}

static void lay_strokes(const Hatching *hatching, Cluster *cluster)
{
    const Nearby near = nearby(hatching, cluster, NEIGHBOURS);
    turn_away(cluster, &near);
    const double spacing = hatching->spacing;
    const double half_length = spacing * random_range(&cluster->random, 1.5, 2.05);
    const double slant = spacing * random_range(&cluster->random, -0.45, 0.45);
    for (int i = 0; i < STROKES; i++) {
        const double place = i - (STROKES - 1) / 2.0;
        const Vec fray = random_offset(&cluster->random, spacing * 0.25);
        Stroke *stroke = &cluster->strokes[i];
        *stroke = (Stroke){vec_add(cluster->centre, vec_scale(vec_right(cluster->heading), place * spacing)),
                           -half_length + place * slant + fray.x, half_length + place * slant + fray.y};
        for (size_t j = 0; j < near.count; j++)
            keep_to_own_ground(stroke, cluster, near.clusters[j]);
    }
}

/* Narrows `free` to what lies between the strokes of `other`. A near miss of their ends counts as a meeting. */
static void find_meetings(const Hatching *hatching, const Cluster *cluster, const Cluster *other, Stroke *free)
{
    const double sine = vec_cross(cluster->heading, other->heading);
    if (fabs(sine) < 0.05)
        return;
    const double slack = hatching->spacing * 0.5;
    for (int i = 0; i < STROKES; i++) {
        const Stroke *bar = &other->strokes[i];
        const Vec apart = vec_subtract(bar->middle, free->middle);
        const double along_bar = vec_cross(apart, cluster->heading) / sine;
        if (bar->back >= bar->ahead || along_bar < bar->back - slack || along_bar > bar->ahead + slack)
            continue;
        const double along = vec_cross(apart, other->heading) / sine;
        if (along > 0)
            free->ahead = MIN(free->ahead, along);
        else
            free->back = MAX(free->back, along);
    }
}

static void grow_strokes(const Hatching *hatching, Cluster *cluster)
{
    const Nearby near = nearby(hatching, cluster, NEARBY);
    const double growth = LONGEST_GROWTH * hatching->spacing;
    for (int i = 0; i < STROKES; i++) {
        Stroke *stroke = &cluster->strokes[i];
        if (stroke->back >= stroke->ahead)
            continue;
        const double middle = (stroke->back + stroke->ahead) / 2;
        Stroke free = {vec_add(stroke->middle, vec_scale(cluster->heading, middle)), -INFINITY, INFINITY};
        for (size_t j = 0; j < near.count; j++)
            find_meetings(hatching, cluster, near.clusters[j], &free);
        if (middle + free.ahead < stroke->ahead + growth)
            stroke->ahead = middle + free.ahead;
        if (middle + free.back > stroke->back - growth)
            stroke->back = middle + free.back;
        if (stroke->ahead - stroke->back < SHORTEST_STROKE * hatching->spacing)
            stroke->ahead = stroke->back;
    }
}

static void take_turns(const Hatching *hatching, void (*act)(const Hatching *hatching, Cluster *cluster))
{
    for (int32_t round = 0; round < ROUNDS; round++)
        EACH_VALUE (Cluster, cluster, hatching->clusters)
            if (((cluster->cell.x - cluster->cell.y) % ROUNDS + ROUNDS) % ROUNDS == round)
                act(hatching, cluster);
}

/* Just beyond the strokes, a few chips of rock break up the edge. */
static void scatter_chips(Rock *rock, const Site *site, double spacing, Random *random)
{
    const int32_t roll = random_below(random, 100);
    if (roll < 5)
        rock_add(rock, MARK_STONE, site->at, vec_add(site->at, (Vec){spacing * random_range(random, 0.9, 1.6), 0}));
    else if (roll < 16)
        rock_add(rock, roll < 10 ? MARK_DOT : MARK_SMALL_DOT, site->at, site->at);
}

static void settle_site(Hatching *hatching, Rock *rock, Site *site, Point cell, double band)
{
    const double depth = site_depth(site);
    if (!isfinite(depth) || depth < -UNDER_FLOOR * hatching->spacing)
        return;
    Cluster cluster = {.cell = cell, .centre = site->at, .random = random_in_cell(cell.x, cell.y, SALT_CLUSTER)};
    if (depth <= band) {
        g_array_append_val(hatching->clusters, cluster);
        site->item = hatching->clusters->len;
    } else if (depth > band + 1.2 * hatching->spacing) {
        scatter_chips(rock, site, hatching->spacing, &cluster.random);
    }
}

void hatch_rock(Rock *rock, const Plan *plan, const GArray *doorways, double spacing, double band)
{
    g_autoptr(Lattice) lattice = lattice_new(plan, doorways, PITCH * spacing, SHAKE * spacing, band + 2.4 * spacing);
    g_autoptr(GArray) clusters = g_array_new(FALSE, FALSE, sizeof(Cluster));
    Hatching hatching = {lattice, clusters, spacing};
    EACH (Tile, tile, lattice->tiles)
        for (int32_t i = 0; i < TILE_SITES; i++)
            settle_site(&hatching, rock, &tile->sites[i], tile_cell(tile, i), band);
    take_turns(&hatching, lay_strokes);
    take_turns(&hatching, grow_strokes);
    EACH_VALUE (const Cluster, cluster, clusters)
        for (const Stroke *stroke = cluster->strokes; stroke < cluster->strokes + STROKES; stroke++)
            if (stroke->back < stroke->ahead)
                rock_add(rock, MARK_STROKE, vec_add(stroke->middle, vec_scale(cluster->heading, stroke->back)),
                         vec_add(stroke->middle, vec_scale(cluster->heading, stroke->ahead)));
}
