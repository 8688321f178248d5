/* A plausible population for a level, its densities, and its actors and outliers. */
#include "model/area.h"
#include "model/prose.h"
#include "stock/factions/factions.h"

/* The population is 3 times the rooms at the level's rank, then 1/2, 1/4 and 1/8 of them from the next. */
static const int32_t EIGHTHS_OF_ROOMS[] = {24, 4, 2, 1};
static const char *const TIE_NAMES[] = {"pet", "slave", "prey", "parasite", "predator"};

enum {
    LEAST_POOL = 12,
    LEAST_HUGE_HIT_DICE = 8,
    HUGE_WIDTH = 3 * SQUARE, /* on squares of five feet, as is the next */
    SQUARES_A_HUGE_HEAD = 12,
    MISFIT_PENALTY = 1000,
    MOST_RANK = 20,
    MOST_HEADS_A_MEETING = 12,
    THEME_ODDS = 8,
    MOST_WHIM = 5
};

static bool is_mostly_caves(const Storey *storey)
{
    guint caves = 0;
    EACH (const Site, room, storey->rooms)
        caves += room->area->natural;
    return caves * 2 > storey->rooms->len;
}

/* Each level has its whims, or the most numerous creature of a rank would rule every dungeon. */
static int32_t odds_of(const Stocker *stocker, const Storey *storey, const Creature *creature, bool caves)
{
    Random whim = storey_random(stocker, storey, "whim");
    whim.state = hash_text(whim.state, creature->name);
    const int32_t liking = random_between(&whim, 1, MOST_WHIM);
    const bool at_home = creature_has_tag(creature, stocker->dungeon->overview.theme);
    return liking * liking * (at_home ? THEME_ODDS : 1)
           * (caves && creature_has_tag(creature, "cave") ? 4 : 1);
}

/* Weaker creatures can make up the difference in numbers, and stronger ones cannot. */
static int32_t rank_gap(const Creature *creature, int32_t rank)
{
    return creature->rank <= rank ? rank - creature->rank : 2 * (creature->rank - rank);
}

/* The widest gap that a draw must allow, to have a fair choice. */
static int32_t gap_for_choice(const GPtrArray *creatures, int32_t rank)
{
    int32_t at_gap[2 * MOST_RANK + 8] = {0};
    EACH (const Creature, creature, creatures)
        at_gap[MIN((size_t)rank_gap(creature, rank), G_N_ELEMENTS(at_gap) - 1)]++;
    int32_t found = 0;
    int32_t gap = 0;
    for (; (size_t)gap < G_N_ELEMENTS(at_gap) - 1; gap++) {
        found += at_gap[gap];
        if (found >= LEAST_POOL || (found && gap >= 2 + rank / 3))
            break;
    }
    return gap;
}

static int32_t number_appearing(const Creature *creature)
{
    return CLAMP(dice_most(creature->appearing), 1, MOST_HEADS_A_MEETING);
}

static int compare_densities(const void *a, const void *b)
{
    return ((const Group *)b)->heads - ((const Group *)a)->heads;
}

static void draw_at_rank(Stocker *stocker, const Storey *storey, int32_t step, int32_t *occurrences)
{
    const GPtrArray *creatures = stocker->sources->bestiary->creatures;
    const int32_t rank = storey->danger + step;
    const int32_t widest = gap_for_choice(creatures, rank);
    const bool caves = is_mostly_caves(storey);
    g_autoptr(GArray) odds = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GArray) pool = g_array_new(FALSE, FALSE, sizeof(guint));
    EACH (const Creature, creature, creatures) {
        if (rank_gap(creature, rank) > widest)
            continue;
        const int32_t chance = odds_of(stocker, storey, creature, caves);
        g_array_append_val(odds, chance);
        g_array_append_val(pool, creature_index);
    }
    Random random = random_stream(stocker->dungeon->recipe.seed ? stocker->dungeon->recipe.seed : "",
                                  "population", storey->level->number, step);
    const int32_t draws = (int32_t)MAX(1, storey->rooms->len) * EIGHTHS_OF_ROOMS[step] / EIGHTHS;
    for (int32_t i = 0; pool->len && i < draws; i++)
        occurrences[g_array_index(pool, guint,
                                  random_weighted(&random, (const int32_t *)odds->data, odds->len))]++;
}

void population_draw(Stocker *stocker, Storey *storey)
{
    const GPtrArray *creatures = stocker->sources->bestiary->creatures;
    g_autofree int32_t *occurrences = g_new0(int32_t, creatures->len + 1);
    for (size_t step = 0; step < G_N_ELEMENTS(EIGHTHS_OF_ROOMS); step++)
        draw_at_rank(stocker, storey, (int32_t)step, occurrences);
    EACH (const Creature, creature, creatures) {
        const int32_t count = occurrences[creature_index];
        const Group group = {
            .creature = creature, .occurrences = count, .heads = count * number_appearing(creature)};
        if (count)
            g_array_append_val(storey->groups, group);
    }
    g_array_sort(storey->groups, compare_densities);
}

static bool is_huge(const Creature *creature)
{
    if (creature->hit_dice_eighths < LEAST_HUGE_HIT_DICE * EIGHTHS)
        return false;
    return creature_has_tag(creature, "giant") || creature_has_tag(creature, "dragon")
           || creature_has_tag(creature, "beast") || creature_has_tag(creature, "vermin");
}

int32_t population_capacity(const Site *site, const Creature *creature)
{
    if (!is_huge(creature))
        return MAX(1, site->squares / 2);
    const int32_t scale = site->stocker->dungeon->square == SQUARE_10_FEET ? 2 : 1;
    const Rect bounds = area_body_bounds(site->area);
    if (site_is(site, TRAIT_SMALL) || MIN(bounds.width, bounds.height) * scale < HUGE_WIDTH)
        return 0;
    return site->squares * scale * scale / SQUARES_A_HUGE_HEAD;
}

/* A seat holds the leader and at least one follower. */
static bool could_be_faction(const Site *seat, const Creature *creature)
{
    const Storey *storey = seat->storey;
    EACH_VALUE (const Group, group, storey->groups)
        if (group->creature == creature && group->is_faction)
            return false;
    return creature->mind == MIND_CUNNING && creature->rank <= storey->danger + 1 + storey->danger / 4
           && (!is_huge(creature) || population_capacity(seat, creature) > 1);
}

Group *population_next_actor(Stocker *stocker, const Site *seat)
{
    Storey *storey = seat->storey;
    EACH_VALUE (Group, group, storey->groups)
        if (number_appearing(group->creature) > 1 && could_be_faction(seat, group->creature))
            return group;
    const Creature *nearest = NULL;
    EACH (const Creature, creature, stocker->sources->bestiary->creatures)
        if (could_be_faction(seat, creature)
            && (!nearest || rank_gap(creature, storey->danger) < rank_gap(nearest, storey->danger)))
            nearest = creature;
    EACH_VALUE (Group, group, storey->groups)
        if (group->creature == nearest)
            return group;
    /* With nobody else to be had, a faction splits in two; and with no faction, one too strong will do. */
    EACH_VALUE (const Group, group, storey->groups)
        nearest = !nearest && group->is_faction ? group->creature : nearest;
    EACH_VALUE (Group, group, storey->groups)
        if (!nearest && group->creature->mind == MIND_CUNNING)
            return group;
    if (!nearest)
        return NULL;
    const Group newcomers = {.creature = nearest, .heads = number_appearing(nearest)};
    g_array_append_val(storey->groups, newcomers);
    return &g_array_index(storey->groups, Group, storey->groups->len - 1);
}

static Tie tie_to(const Creature *outlier, const Creature *actor, Random *random)
{
    if (creature_has_tag(outlier, "parasite"))
        return TIE_PARASITE;
    if (creature_has_tag(outlier, "pet"))
        return TIE_PET;
    if (outlier->rank > actor->rank + 1)
        return TIE_PREDATOR;
    if (outlier->mind == MIND_CUNNING)
        return outlier->rank <= actor->rank ? TIE_SLAVE : TIE_PREDATOR;
    if (outlier->mind == MIND_NONE)
        return creature_has_tag(outlier, "undead") || creature_has_tag(outlier, "construct") ? TIE_SLAVE
                                                                                             : TIE_PARASITE;
    return outlier->rank > actor->rank || random_percent(random, 50) ? TIE_PET : TIE_PREY;
}

void population_tie_outliers(Stocker *stocker, Storey *storey)
{
    Random random = storey_random(stocker, storey, "ties");
    guint turn = 0;
    EACH_VALUE (Group, group, storey->groups) {
        EACH (const Faction, faction, storey->factions) {
            if (!group->is_faction && g_strcmp0(faction->species, group->creature->name) == 0) {
                group->is_faction = true;
                group->faction = faction;
            }
        }
        if (group->is_faction || !storey->factions->len)
            continue;
        group->faction = storey->factions->pdata[turn++ % storey->factions->len];
        const Creature *actor = stocker_creature(stocker, group->faction->species);
        group->tie = actor ? tie_to(group->creature, actor, &random) : TIE_PREDATOR;
    }
}

guint population_count_actors(const Storey *storey)
{
    return (storey->groups->len + 9) / 10;
}

int32_t population_fitness(const Site *site, const Creature *creature)
{
    if (is_huge(creature)) {
        if (!population_capacity(site, creature))
            return 0;
        if (!site_is(site, TRAIT_LARGE))
            return 3;
    }
    const bool is_at_home =
        (site->area->natural && creature_has_tag(creature, "cave"))
        || (site_has_terrain(site, TERRAIN_WATER) && creature_has_tag(creature, "aquatic"));
    return is_at_home ? 40 : 20;
}

const Creature *population_single_out(Site *site, int32_t rank, int32_t least_rank, const char *tag)
{
    const Creature *best = NULL;
    int32_t best_score = INT32_MIN;
    const Stocker *stocker = site->stocker;
    EACH (const Creature, creature, stocker->sources->bestiary->creatures) {
        if (creature->rank < least_rank || (best && rank_gap(creature, rank) > 8))
            continue;
        const int32_t fitness = population_fitness(site, creature);
        int32_t score = random_below(&site->random, 30) - 10 * rank_gap(creature, rank)
                        + (fitness ? fitness : -MISFIT_PENALTY) + 20 * creature_has_tag(creature, tag)
                        + 12 * creature_has_tag(creature, stocker->dungeon->overview.theme);
        EACH (const Faction, faction, site->storey->factions)
            score -= 60 * (g_strcmp0(faction->species, creature->name) == 0);
        if (score > best_score) {
            best = creature;
            best_score = score;
        }
    }
    return best;
}

static void log_group(Dungeon *dungeon, const Group *group, int32_t total, const char *standing)
{
    g_autofree char *name = prose_escape(group->creature->name);
    g_autofree char *faction = prose_escape(group->faction ? group->faction->name : "none");
    const bool is_tied = group->faction && !group->is_faction;
    const int32_t thousandths = (int32_t)(((int64_t)group->heads * 1000 + total / 2) / total);
    dungeon_log(dungeon, "| %s | %d | %d | %d | %d.%03d | %s | %s%s%s |", name, group->creature->rank,
                group->occurrences, number_appearing(group->creature), thousandths / 1000, thousandths % 1000,
                standing, is_tied ? TIE_NAMES[group->tie] : "", is_tied ? " of " : "", faction);
}

void population_log(Stocker *stocker, const Storey *storey)
{
    Dungeon *dungeon = stocker->dungeon;
    int32_t draws[G_N_ELEMENTS(EIGHTHS_OF_ROOMS)];
    for (size_t step = 0; step < G_N_ELEMENTS(draws); step++)
        draws[step] = (int32_t)storey->rooms->len * EIGHTHS_OF_ROOMS[step] / EIGHTHS;
    int32_t total = 0;
    EACH_VALUE (const Group, group, storey->groups)
        total += group->heads;
    dungeon_log(dungeon, "\n## Factions of level %d\n\n### Population\n", storey->level->number);
    dungeon_log(
        dungeon,
        "For %u rooms, %d + %d + %d + %d = %d draws from rank %d upward. Density is occurrences times "
        "the number appearing, over the total of %d. The densest tenth are actors, and the densest of "
        "all is the lair creature. Factions are the densest that can talk and scheme.\n",
        storey->rooms->len, draws[0], draws[1], draws[2], draws[3], draws[0] + draws[1] + draws[2] + draws[3],
        storey->danger, total);
    dungeon_log(dungeon, "| Creature | Rank | Occurs | Appearing | Density | Standing | Faction or tie |");
    dungeon_log(dungeon, "|---|---|---|---|---|---|---|");
    const guint actors = population_count_actors(storey);
    EACH_VALUE (const Group, group, storey->groups) {
        const char *standing = group_index < actors ? "actor" : group->is_faction ? "promoted" : "outlier";
        log_group(dungeon, group, total, group_index ? standing : "lair");
    }
}
