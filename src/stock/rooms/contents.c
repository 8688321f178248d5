/* Dealing out what is in the rooms, from a deck, so that a small dungeon gets the mix too. */
#include "stock/factions/factions.h"
#include "stock/rooms/rooms.h"

enum {
    SLEEPER_PERCENT = 30,
    LEAST_ROOMS_FOR_A_SLEEPER = 14,
    SLEEPER_RANKS_ABOVE = 6,
    ROOMS_FOR_A_PASSAGE_TRAP = 18,
    LEAST_TRAPPED_PASSAGE_SQUARES = 3,
};

/* Every twelve rooms have four with creatures, two with dangers, two with oddities and four that are quiet.
 * A creature that is dealt to a faction's ground becomes one of its own, or its pet. */
static const Contents DECK[] = {CONTENTS_STRAY, CONTENTS_TRAP,  CONTENTS_EMPTY, CONTENTS_TRICK,
                                CONTENTS_STRAY, CONTENTS_EMPTY, CONTENTS_STRAY, CONTENTS_HAZARD,
                                CONTENTS_EMPTY, CONTENTS_TRICK, CONTENTS_STRAY, CONTENTS_EMPTY};

static bool is_undecided(const Site *site)
{
    return site->open && site->area->entry.contents == CONTENTS_UNDECIDED;
}

static void decide(Site *site, Contents contents)
{
    static const int32_t TREASURE_PERCENT[] = {
        [CONTENTS_EMPTY] = 10,  [CONTENTS_MONSTER] = 25,  [CONTENTS_PET] = 35,  [CONTENTS_STRAY] = 45,
        [CONTENTS_HAZARD] = 45, [CONTENTS_OBSTACLE] = 20, [CONTENTS_TRAP] = 35, [CONTENTS_TRICK] = 0};
    Entry *entry = &site->area->entry;
    const bool owes_a_payoff = (site_is(site, TRAIT_DEAD_END) || site->secret) && contents != CONTENTS_TRICK;
    const bool is_rich = site->role == ROLE_SEAT || site->role == ROLE_GOAL || site->role == ROLE_SLEEPER;
    const int32_t percent = TREASURE_PERCENT[contents] + (owes_a_payoff ? 45 : 0);
    entry->contents = contents;
    entry->has_treasure |= is_rich || (site->role != ROLE_POST && random_percent(&site->random, percent));
}

static bool borders_the_living(Site *site)
{
    const GArray *neighbours = site_neighbours(site);
    EACH_VALUE (const Neighbour, neighbour, neighbours)
        if (neighbour->site->area->entry.contents == CONTENTS_MONSTER && neighbour->overt)
            return true;
    return false;
}

/* Hazards keep away from homes, and an obstacle needs somewhere to be in the way of. */
static Contents adapt(Site *site, Contents card, bool *pet_dealt)
{
    const bool held = site->area->entry.faction != NO_ID;
    if (card == CONTENTS_STRAY && held) {
        *pet_dealt = !*pet_dealt;
        return *pet_dealt ? CONTENTS_PET : CONTENTS_MONSTER;
    }
    if (card != CONTENTS_HAZARD)
        return card;
    const bool could_block = site_is(site, TRAIT_THROUGH) && !held;
    if (held || borders_the_living(site))
        return could_block ? CONTENTS_OBSTACLE : CONTENTS_TRAP;
    return could_block && random_percent(&site->random, 40) ? CONTENTS_OBSTACLE : CONTENTS_HAZARD;
}

/* It lies near the way in, in a room that nobody has to cross. */
static void lay_sleeper(const Storey *storey, Random *random)
{
    if (!storey->fresh || storey->rooms->len < LEAST_ROOMS_FOR_A_SLEEPER
        || !random_percent(random, SLEEPER_PERCENT))
        return;
    Site *den = NULL;
    EACH (Site, room, storey->rooms) {
        const bool could = is_undecided(room) || (room->open && room->area->entry.contents == CONTENTS_STRAY);
        if (could && room->role == ROLE_NONE && !room->area->entry.faction && !room->secret
            && site_is(room, TRAIT_DEAD_END) && site_is(room, TRAIT_ROOMY) && !site_is(room, TRAIT_DEEP)
            && (!den || room->depth < den->depth))
            den = room;
    }
    if (!den)
        return;
    const int32_t rank = storey->danger + SLEEPER_RANKS_ABOVE;
    den->creature = population_single_out(den, rank + 1, rank - 2, "sleeper");
    if (!den->creature)
        return;
    den->role = ROLE_SLEEPER;
    if (is_undecided(den))
        decide(den, CONTENTS_STRAY);
}

static void trap_passages(const Stocker *stocker, const Storey *storey, Random *random)
{
    g_autoptr(GPtrArray) passages = g_ptr_array_new();
    EACH (const Area, area, storey->level->areas) {
        Site *site = site_of(stocker, area);
        if (area->kind == AREA_PASSAGE && is_undecided(site) && !area->entry.written && !area->terrain->len
            && !area->props->len && site->squares >= LEAST_TRAPPED_PASSAGE_SQUARES)
            g_ptr_array_add(passages, site);
    }
    random_shuffle(random, passages->pdata, passages->len, sizeof(void *));
    const guint count = MIN(passages->len, storey->rooms->len / ROOMS_FOR_A_PASSAGE_TRAP);
    for (guint i = 0; i < count; i++)
        ((Site *)passages->pdata[i])->area->entry.contents = CONTENTS_TRAP;
}

/* The level's share of the deck, less a card for each room that is already decided. */
static GArray *cards_left(const Storey *storey, guint wanted, Random *random)
{
    int32_t spent[CONTENTS_STAIRS + 1] = {0};
    EACH (const Site, room, storey->rooms) {
        const Contents contents = room->area->entry.contents;
        spent[contents_are_alive(contents) ? CONTENTS_STRAY : contents] += room->open;
    }
    spent[CONTENTS_STRAY] =
        MIN(spent[CONTENTS_STRAY], (int32_t)((storey->rooms->len + 1) / 3 - storey_least_strays(storey)));
    GArray *cards = g_array_new(FALSE, FALSE, sizeof(Contents));
    const bool from_the_top = wanted >= G_N_ELEMENTS(DECK) / 4;
    for (size_t i = from_the_top ? 0 : (size_t)random_below(random, G_N_ELEMENTS(DECK)); cards->len < wanted;
         i++) {
        const Contents card = DECK[i % G_N_ELEMENTS(DECK)];
        if (spent[card]-- <= 0)
            g_array_append_val(cards, card);
    }
    random_shuffle(random, cards->data, cards->len, sizeof(Contents));
    return cards;
}

/* The first stray goes to nobody's ground, so that the factions are not all there is to meet. */
static void favour_the_wild(GArray *cards, const GPtrArray *rooms)
{
    Contents *card = (Contents *)cards->data;
    guint stray = 0;
    while (stray < cards->len && card[stray] != CONTENTS_STRAY)
        stray++;
    EACH (const Site, room, rooms) {
        if (stray == cards->len || !((const Site *)rooms->pdata[stray])->area->entry.faction)
            return;
        if (!room->area->entry.faction && site_is(room, TRAIT_DEEP) && card[room_index] != CONTENTS_STRAY) {
            card[stray] = card[room_index];
            card[room_index] = CONTENTS_STRAY;
            return;
        }
    }
}

void contents_deal(Stocker *stocker, const Storey *storey)
{
    Random random = storey_random(stocker, storey, "contents");
    guint preset = 0;
    EACH (Site, room, storey->rooms) {
        Entry *entry = &room->area->entry;
        preset += entry->contents != CONTENTS_UNDECIDED;
        if (room->open && room->role == ROLE_GOAL && !contents_are_alive(entry->contents))
            entry->contents = CONTENTS_UNDECIDED;
        if (is_undecided(room) && room->role != ROLE_NONE)
            decide(room, CONTENTS_MONSTER);
    }
    lay_sleeper(storey, &random);
    if (storey->fresh && preset * 2 < storey->rooms->len)
        trap_passages(stocker, storey, &random);

    g_autoptr(GPtrArray) rooms = g_ptr_array_new();
    EACH (Site, room, storey->rooms)
        if (is_undecided(room))
            g_ptr_array_add(rooms, room);
    g_autoptr(GArray) cards = cards_left(storey, rooms->len, &random);
    favour_the_wild(cards, rooms);
    bool pet_dealt = false;
    EACH (Site, room, rooms)
        decide(room, adapt(room, g_array_index(cards, Contents, room_index), &pet_dealt));
}
