#include "stock/furnish.h"

#include "stock/furnish/rule.h"

enum { HALL_SQUARES = 33, LEAST_BARE_SQUARES = 38, LARGE_ROOM_SQUARES = 45, GREAT_HALL_SQUARES = 60 };

/* Once one thing stands in the water, the rest of the room's stonework may too. */
static bool job_try_wading(Job *job, Place *place, Prop prop)
{
    job->site.wading = job->site.area->terrain->len > 0 && is_weatherproof(prop.kind);
    job->site.wading = job->site.wading && job_try(job, place, prop);
    return job->site.wading;
}

/* Smaller or wet in its proper place is better than whole in another. */
static bool job_insist(Job *job, Place *place, Prop prop)
{
    return job_try(job, place, prop) || job_try(job, place, prop_resized(prop, 80))
           || job_try_wading(job, place, prop)
           || (place == place_along_sides && job_try(job, place_by_wall, prop))
           || job_try(job, place_somehow, prop) || job_try_wading(job, place_somehow, prop);
}

/* Stonework grows with the hall that it stands in. What people sit or sleep on does not. */
static Prop prop_in_proportion(Prop prop, int64_t floor)
{
    static const bool MONUMENTAL[PROP_KINDS] = {
        [PROP_COLUMN] = true,   [PROP_STATUE] = true,  [PROP_FOUNTAIN] = true,     [PROP_BASIN] = true,
        [PROP_OBELISK] = true,  [PROP_BRAZIER] = true, [PROP_WELL] = true,         [PROP_BELL] = true,
        [PROP_CAULDRON] = true, [PROP_GEARS] = true,   [PROP_MAGIC_CIRCLE] = true, [PROP_GATE_RING] = true};
    const int64_t squares = floor / SQUARE / SQUARE;
    const int32_t percent = squares >= GREAT_HALL_SQUARES ? 145 : squares >= HALL_SQUARES ? 125 : 100;
    return MONUMENTAL[prop.kind] ? prop_resized(prop, percent) : prop;
}

static bool has_columns_built_in(const Area *area)
{
    EACH_VALUE (const Prop, prop, area->props)
        if (prop->built_in && prop->kind == PROP_COLUMN)
            return true;
    return false;
}

static bool follow_rule(Job *job, const Rule *rule, bool is_point)
{
    if (rule->kind == PROP_COLUMN && has_columns_built_in(job->site.area))
        return true;
    if (job->site.floor < (int64_t)rule->squares * SQUARE * SQUARE
        || !random_percent(job->random, rule->chance))
        return false;
    job->most = rule->most * (int32_t)MIN(1 + job->site.floor / SQUARE / SQUARE / LARGE_ROOM_SQUARES, 3);
    const Prop prop = prop_resized((Prop){.kind = rule->kind, .size = rule->size}, job->percent);
    const Prop grand = prop_in_proportion(prop, job->site.floor);
    return (grand.size.width > prop.size.width && job_try(job, rule->place, grand))
           || (is_point ? job_insist : job_try)(job, rule->place, prop);
}

static Prop usual_prop(const Job *job, PropKind kind, bool hidden)
{
    return prop_resized((Prop){.kind = kind, .size = prop_usual_size(kind), .hidden = hidden}, job->percent);
}

/* A great floor with everything against its walls looks forgotten. */
static void fill_the_middle(Job *job)
{
    const Area *area = job->site.area;
    const int32_t reach = MIN(job->nave.size.width, job->nave.size.height) / 3;
    bool is_bare = job->site.floor >= (int64_t)LEAST_BARE_SQUARES * SQUARE * SQUARE && !area->terrain->len;
    EACH_VALUE (const Prop, prop, area->props)
        is_bare &= prop->kind != PROP_COLUMN && point_distance(prop->centre, job->nave.centre) > reach;
    job->most = 0;
    if (is_bare && !area->natural)
        job_try(job, place_in_colonnades,
                prop_in_proportion(usual_prop(job, PROP_COLUMN, false), job->site.floor));
}

static void follow_rules(Job *job, const Rule *rules, guint count)
{
    bool placed = false;
    bool is_first = true;
    for (guint i = 0; i < count; i++) {
        const bool is_last_resort = i + 1 == count || !rules[i + 1].otherwise;
        if (!rules[i].otherwise || !placed)
            placed = follow_rule(job, &rules[i], is_first && is_last_resort);
        is_first &= !is_last_resort;
    }
}

bool furnish_arrange(Area *room, SquareScale scale, const char *arrangement, Tables *tables, Random *random,
                     GError **error)
{
    g_autofree char *name = g_strconcat("arrangements/", arrangement, NULL);
    const Table *table = tables_get(tables, name, error);
    if (!table)
        return false;
    const Expansion expansion = {.tables = tables, .random = random};
    g_autofree Rule *rules = g_new0(Rule, table->rows->len);
    EACH_VALUE (const TableRow, row, table->rows)
        if (!rule_read(&expansion, table, row, &rules[row_index], error))
            return false;

    Job job = job_begin(room, scale, random);
    follow_rules(&job, rules, table->rows->len);
    fill_the_middle(&job);
    site_close(&job.site);
    return true;
}

static Place *usual_place(PropKind kind)
{
    static Place *const places[PROP_KINDS] = {
        [PROP_ALTAR] = place_at_head,       [PROP_THRONE] = place_at_head,
        [PROP_DAIS] = place_at_head,        [PROP_GATE_RING] = place_at_head,
        [PROP_FOUNTAIN] = place_in_middle,  [PROP_WELL] = place_in_middle,
        [PROP_POOL] = place_in_middle,      [PROP_PIT] = place_in_middle,
        [PROP_TABLE] = place_in_middle,     [PROP_ROUND_TABLE] = place_in_middle,
        [PROP_CAMPFIRE] = place_in_middle,  [PROP_RUG] = place_in_middle,
        [PROP_OBELISK] = place_in_middle,   [PROP_MAGIC_CIRCLE] = place_in_middle,
        [PROP_BELL] = place_in_middle,      [PROP_CRATES] = place_in_a_corner,
        [PROP_BARRELS] = place_in_a_corner, [PROP_SACKS] = place_in_a_corner,
        [PROP_WEBS] = place_in_a_corner,    [PROP_NEST] = place_in_a_corner,
        [PROP_BONES] = place_anywhere,      [PROP_COINS] = place_anywhere,
        [PROP_GRATE] = place_anywhere,      [PROP_TRAPDOOR] = place_anywhere,
        [PROP_TRAP] = place_in_the_way};
    return places[kind] ? places[kind] : place_by_wall;
}

bool furnish_add(Area *area, SquareScale scale, PropKind kind, bool hidden, Random *random)
{
    Job job = job_begin(area, scale, random);
    const bool placed = job_insist(&job, usual_place(kind), usual_prop(&job, kind, hidden));
    site_close(&job.site);
    return placed;
}

bool furnish_hide_before(Area *area, SquareScale scale, PropKind kind, PropKind landmark, Random *random)
{
    Job job = job_begin(area, scale, random);
    EACH_VALUE (const Prop, prop, area->props)
        if (prop->kind == landmark)
            job.it = *prop;
    const Prop hidden = usual_prop(&job, kind, true);
    const bool placed = job_try(&job, place_before, hidden) || job_insist(&job, usual_place(kind), hidden);
    site_close(&job.site);
    return placed;
}

void furnish_strip(Area *area)
{
    for (guint i = area->props->len; i-- > 0;)
        if (!g_array_index(area->props, Prop, i).built_in)
            g_array_remove_index(area->props, i);
    for (guint i = area->terrain->len; i-- > 0;)
        if (!g_array_index(area->terrain, Terrain, i).built_in)
            g_array_remove_index(area->terrain, i);
}
