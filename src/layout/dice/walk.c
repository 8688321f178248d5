#include "layout/dice/walk.h"

#include "layout/dice/build.h"
#include "layout/dice/grow.h"
#include "layout/dice/journal.h"
#include "layout/dice/stairways.h"

enum { ATTEMPTS = 5, ROLLS_TO_SPARE = 4, LEAST_ROOM_LIMIT = 30, ROOMY_HOLE_SQUARES = 3 };

/* The first attempt is as the dice fall, except that no one room takes much of a small level. */
static Thrift thrift_for(const Site *site, int32_t attempt)
{
    const Size grid = site->level->grid;
    const int32_t rooms = site->recipe->rooms;
    const int32_t share = grid.width * grid.height / rooms;
    const Thrift thrifts[ATTEMPTS] = {
        {LEAST_ROOM_LIMIT + 2 * rooms, INT32_MAX, 40},
        {MAX(share, 4), 1, 40},
        {MAX(share * 2 / 3, 4), 1, 2},
        {MAX(share * 2 / 3, 4), 1, 0},
        {MAX(share / 2, 1), 1, 0},
    };
    return thrifts[attempt];
}

static void walk_clear(Walk *walk)
{
    draft_clear(&walk->draft);
    g_queue_clear_full(&walk->routes, g_free);
    g_clear_pointer(&walk->stairs, g_array_unref);
    g_clear_pointer(&walk->journal, g_array_unref);
}

static Walk attempt_level(Site *site, const Rules *rules, const Chart *charts, int32_t attempt)
{
    Walk walk = {
        .site = site,
        .rules = rules,
        .charts = charts,
        .random = &site->random,
        .thrift = thrift_for(site, attempt),
        .draft = draft_new(site->level->grid),
        .least_hole = ROOMY_HOLE_SQUARES,
        .stairs = stairways_new(),
        .journal = journal_new(site->dungeon),
    };
    walk.fuel = (int64_t)walk.thrift.rolls_a_room * (site->recipe->rooms + ROLLS_TO_SPARE);
    if (attempt > 0) {
        journal_event(&walk, "the grid is too tight for the dice", NULL);
        journal_note(&walk, "begun again, with rooms of at most %d squares", walk.thrift.most_room_squares);
    }
    grow_level(&walk);
    return walk;
}

static void carve(Site *site, const Rules *rules, const Chart *charts)
{
    Walk best = attempt_level(site, rules, charts, 0);
    for (int32_t attempt = 1; attempt < ATTEMPTS && walk_wants_rooms(&best); attempt++) {
        Walk next = attempt_level(site, rules, charts, attempt);
        const bool is_better = next.draft.rooms > best.draft.rooms;
        walk_clear(is_better ? &best : &next);
        if (is_better)
            best = next;
    }
    build_level(&best);
    stairways_build(&best);
    journal_write(&best);
    walk_clear(&best);
}

bool walk_level(Site *site, const Rules *rules, GError **error)
{
    g_autofree Chart *charts = g_new0(Chart, (size_t)rules->chart_count);
    bool are_read = true;
    for (int32_t i = 0; i < rules->chart_count && are_read; i++)
        are_read = chart_read(&charts[i], site->tables, &rules->charts[i], error);
    if (are_read)
        carve(site, rules, charts);
    for (int32_t i = 0; i < rules->chart_count; i++)
        chart_clear(&charts[i]);
    return are_read;
}
