/* Who is in a room, how many, and what they are about. */
#include "stock/factions/factions.h"
#include "stock/rooms/rooms.h"
#include "stock/voice/voice.h"

enum {
    MOST_IN_A_ROOM = 12,
    LEAST_KINDS_OF_STRAY = 4,
    ROOMS_FOR_A_KIND_OF_STRAY = 12,
    ACTOR_ODDS = 20,
    GUARDIAN_RANKS_ABOVE = 2,
    TIE_TOLD_PERCENT = 70
};

typedef enum { ODDS_EASY, ODDS_FAIR, ODDS_HARD } Odds;

static const char *const TIE_TAGS[] = {"pet", "slave", "prey", "parasite", "predator"};

static bool is_follower(const Group *group, const Faction *faction)
{
    return group->faction == faction && (group->tie == TIE_PET || group->tie == TIE_SLAVE);
}

/* A kind that has been met is passed over until there are enough kinds, and then no new one is. That keeps
 * the list of creatures to its page. */
static int32_t odds_of_meeting(const Site *site, const Group *group, bool as_follower)
{
    if (group->is_faction || as_follower != is_follower(group, site->faction))
        return 0;
    const GPtrArray *met = site->storey->strays;
    const bool is_known = g_ptr_array_find((GPtrArray *)met, group, NULL);
    const bool are_enough =
        met->len >= LEAST_KINDS_OF_STRAY + site->storey->rooms->len / ROOMS_FOR_A_KIND_OF_STRAY;
    const bool is_actor =
        (guint)(group - (const Group *)site->storey->groups->data) < population_count_actors(site->storey);
    const int32_t odds = (1 + MIN(group->occurrences, 6)) * (is_actor ? ACTOR_ODDS : 1)
                         * (group->faction == site->faction ? 3 : 1);
    return odds * population_fitness(site, group->creature) * (is_known == are_enough ? 200 : 1);
}

static const Group *choose_outlier(Site *site, bool as_follower)
{
    const GArray *groups = site->storey->groups;
    const Group *chosen = NULL;
    int32_t total = 0;
    EACH_VALUE (const Group, group, groups) {
        const int32_t odds = odds_of_meeting(site, group, as_follower);
        total += odds;
        if (odds && random_below(&site->random, total) < odds)
            chosen = group;
    }
    if (chosen && !g_ptr_array_find(site->storey->strays, chosen, NULL))
        g_ptr_array_add(site->storey->strays, (void *)chosen);
    return chosen;
}

static bool is_with_own_faction(const Site *site)
{
    return site->faction && site->area->entry.faction == site->faction->id;
}

void occupants_cast(Site *site)
{
    Entry *entry = &site->area->entry;
    const int32_t danger = site->storey->danger;
    if (site->creature || !contents_are_alive(entry->contents))
        return;
    if (site->role == ROLE_GOAL) {
        const int32_t rank = danger + GUARDIAN_RANKS_ABOVE;
        site->creature = population_single_out(site, rank + 1, rank, "guardian");
        if (!site->creature || site->creature->rank > rank + 3)
            site->creature = population_single_out(site, rank, 0, "guardian");
        return;
    }
    if (entry->contents == CONTENTS_MONSTER && is_with_own_faction(site)) {
        site->creature = stocker_creature(site->stocker, site->faction->species);
        if (!site->creature || site->role == ROLE_SEAT || population_capacity(site, site->creature))
            return;
        /* A room too small for its masters is left to what they keep. */
        entry->contents = CONTENTS_PET;
    }
    if (entry->contents == CONTENTS_PET && site->faction)
        site->group = choose_outlier(site, true);
    if (!site->group)
        site->group = choose_outlier(site, false);
    site->creature = site->group ? site->group->creature : population_single_out(site, danger, 0, "");
}

/* As many as usually appear, but no more than the party can face at these odds or the floor can hold. */
static int32_t count_for(Site *site, Odds odds)
{
    static const int32_t EIGHTHS_A_LEVEL[] = {12, 20, 30};
    const Creature *creature = site->creature;
    const int32_t budget = (site->storey->danger + 1) * EIGHTHS_A_LEVEL[odds];
    const int32_t each = MAX(EIGHTHS / 2, MAX(creature->hit_dice_eighths, creature->rank * EIGHTHS * 3 / 4));
    const int32_t rolled = dice_roll(creature->appearing, &site->random);
    const int32_t usual = odds == ODDS_HARD ? MAX(rolled, dice_most(creature->appearing) * 2 / 3) : rolled;
    return CLAMP(MIN(usual, budget / each), 1, CLAMP(population_capacity(site, creature), 1, MOST_IN_A_ROOM));
}

static Cue cue_for_member(Site *site)
{
    if (site->role == ROLE_SEAT) {
        const int32_t followers = count_for(site, ODDS_HARD) - 1;
        return (Cue){.table = "creatures/leaders", .count = MAX(1, followers)};
    }
    if (site->role == ROLE_POST)
        return (Cue){.table = "creatures/guards", .count = count_for(site, ODDS_EASY)};
    return (Cue){.table = "creatures/members", .count = count_for(site, ODDS_FAIR)};
}

static Cue cue_for(Site *site)
{
    if (site->role == ROLE_GOAL) {
        const bool is_a_match = site->creature->rank > site->storey->danger;
        return (Cue){.table = "creatures/guardians", .count = is_a_match ? 1 : count_for(site, ODDS_HARD)};
    }
    if (site->role == ROLE_SLEEPER)
        return (Cue){.table = "creatures/sleepers", .count = 1};
    if (is_with_own_faction(site) && g_strcmp0(site->creature->name, site->faction->species) == 0)
        return cue_for_member(site);
    const int32_t count = count_for(site, (Odds)random_between(&site->random, ODDS_EASY, ODDS_HARD));
    const Group *group = site->group;
    if (group && site->faction && !site_is_shut_in(site) && group->faction == site->faction
        && (is_follower(group, site->faction) || random_percent(&site->random, TIE_TOLD_PERCENT)))
        return (Cue){.table = "creatures/ties", .tag = TIE_TAGS[group->tie], .count = count};
    return (Cue){.table = "creatures/strays", .count = count, .faction = group ? group->faction : NULL};
}

void occupants_write(Site *site)
{
    if (!site->creature)
        return;
    Cue cue = cue_for(site);
    cue.creature = site->creature;
    cue.rival = faction_rival(site->stocker->dungeon, cue.faction ? cue.faction : site->faction);
    Detail *detail = tell(site, DETAIL_OCCUPANTS, cue);
    if (!detail) {
        cue.table = "creatures/strays";
        cue.tag = NULL;
        detail = tell(site, DETAIL_OCCUPANTS, cue);
    }
    if (!detail)
        return;
    if (site_is_shut_in(site) && !site->secret && site->role != ROLE_GOAL && site->role != ROLE_SLEEPER)
        detail_add_sentence(
            site, detail, (Cue){.table = "creatures/shut-in", .creature = cue.creature, .count = cue.count});
    detail->creature = g_strdup(site->creature->name);
    detail->amount = cue.count + (g_strcmp0(cue.table, "creatures/leaders") == 0);
}
