/* Hoards: what is in them, what they are worth, and where they are kept. */
#include "model/prose.h"
#include "stock/rooms/rooms.h"
#include "stock/voice/voice.h"

#include <string.h>

enum {
    MOST_MODEST_GOLD = 150,
    MOST_FINE_GOLD = 1500,
    LEAST_RICH_5E_DANGER = 11,
    COINS_PERCENT = 55,
    WONDER_PERCENT = 28,
    CLASSIC_ROLLS_WITH_A_MONSTER = 2
};

static const struct {
    const char *name;
    int32_t coppers;
} COINS[] = {{"cp", 1}, {"sp", 10}, {"ep", 50}, {"gp", 100}, {"pp", 500}};

enum { GOLD = 3, MOST_SMALL_COINS = 4000 };

typedef struct {
    GPtrArray *items; /* char * */
    int32_t coins[G_N_ELEMENTS(COINS)];
    int32_t gold;
} Hoard;

int32_t treasure_standard(const Site *site)
{
    const int32_t danger = site->storey->danger;
    const int32_t gold = 35 * danger * (danger + 3);
    return site->stocker->dungeon->recipe.system == SYSTEM_5E && danger < LEAST_RICH_5E_DANGER ? gold / 2
                                                                                               : gold;
}

/* To two figures, and by fives. */
static int32_t rounded(int32_t value)
{
    int32_t step = 5;
    for (int32_t rest = value; rest >= 200; rest /= 10)
        step = step == 5 ? 10 : step * 10;
    return MAX(step, value / step * step);
}

static void add_item(Hoard *hoard, char *item)
{
    if (item)
        g_ptr_array_add(hoard->items, item);
}

static void add_valuable(Site *site, Hoard *hoard, const char *table, int32_t gold)
{
    g_autofree char *thing = say(site, (Cue){.table = table});
    if (!thing)
        return;
    GString *item = g_string_new(thing);
    words_append_number(g_string_append(item, " ("), gold);
    add_item(hoard, g_string_free(g_string_append(item, " gp)"), FALSE));
    hoard->gold += gold;
}

static void add_work_of_art(Site *site, Hoard *hoard, int32_t gold)
{
    const char *table = gold <= MOST_MODEST_GOLD ? "treasure/modest"
                        : gold <= MOST_FINE_GOLD ? "treasure/fine"
                                                 : "treasure/princely";
    add_valuable(site, hoard, table, gold);
}

static void add_coins(Hoard *hoard, int32_t count, const char *coin)
{
    for (size_t i = 0; i < G_N_ELEMENTS(COINS); i++)
        hoard->coins[i] += strcmp(coin, COINS[i].name) == 0 ? count : 0;
}

/* Coins come first in the list, the dearest at its head. */
static void count_coins(Hoard *hoard)
{
    for (size_t i = 0; i < G_N_ELEMENTS(COINS); i++) {
        /* More than a hiding place could hold is changed into gold. */
        if (i < GOLD && hoard->coins[i] > MOST_SMALL_COINS) {
            hoard->coins[GOLD] += hoard->coins[i] / (100 / COINS[i].coppers);
            continue;
        }
        if (!hoard->coins[i])
            continue;
        GString *item = g_string_new(NULL);
        words_append_number(item, hoard->coins[i]);
        g_string_append_printf(item, " %s", COINS[i].name);
        g_ptr_array_insert(hoard->items, 0, g_string_free(item, FALSE));
        hoard->gold += (int32_t)((int64_t)hoard->coins[i] * COINS[i].coppers / 100);
    }
}

static void gather(Site *site, Hoard *hoard)
{
    static const int32_t PERCENT_BY_ROLE[] = {
        [ROLE_NONE] = 100, [ROLE_SEAT] = 200, [ROLE_POST] = 50, [ROLE_GOAL] = 300, [ROLE_SLEEPER] = 900};
    Random *random = &site->random;
    const int32_t luck = random_between(random, 40, 160);
    int32_t gold = treasure_standard(site) * luck / 100 * PERCENT_BY_ROLE[site->role] / 100;
    if (random_percent(random, COINS_PERCENT)) {
        const int32_t share = gold * random_between(random, 25, 60) / 100;
        const bool in_silver = share < 200 && random_percent(random, 60);
        add_coins(hoard, rounded(in_silver ? share * 10 : share), in_silver ? "sp" : "gp");
        gold -= share;
    }
    add_work_of_art(site, hoard, rounded(gold));
    if (site->role != ROLE_GOAL && random_percent(random, site->role == ROLE_SLEEPER ? 100 : WONDER_PERCENT))
        add_item(hoard, say(site, (Cue){.table = "treasure/wonders"}));
}

/* A row of the classic table is a number and what it counts. The number is multiplied by the danger, which
 * for a party of the first level is the level of the dungeon. */
static void gather_classic_row(Site *site, Hoard *hoard, const char *text)
{
    char *unit = NULL;
    const int32_t count = (int32_t)CLAMP(g_ascii_strtoll(text, &unit, 10), 0, 10000) * site->storey->danger;
    unit += strspn(unit, " ");
    if (g_str_has_prefix(unit, "gem")) {
        const int32_t each = 10 * dice_roll((Dice){2, 6, 1, 0}, &site->random);
        g_autofree char *gems = say(site, (Cue){.table = "treasure/gems", .count = count});
        GString *item = g_string_new(NULL);
        words_append_count(item, count, gems);
        g_string_append_printf(item, " %s (%d gp%s)", gems ? gems : unit, each, count > 1 ? " each" : "");
        add_item(hoard, g_string_free(item, FALSE));
        hoard->gold += count * each;
    } else if (g_str_has_prefix(unit, "jewel")) {
        add_work_of_art(site, hoard, count * 100 * dice_roll((Dice){2, 6, 1, 0}, &site->random));
    } else if (g_str_has_prefix(unit, "magic")) {
        add_item(hoard, say(site, (Cue){.table = "treasure/wonders"}));
    } else if (count) {
        add_coins(hoard, count, unit);
    }
}

/* With a monster there are two rolls, each at +1. */
static void gather_classic(Site *site, Hoard *hoard)
{
    const Table *table = voice_table(site->stocker, "treasure/classic");
    const int32_t rolls = site->creature ? CLASSIC_ROLLS_WITH_A_MONSTER : 1;
    for (int32_t i = 0; table && i < rolls; i++) {
        const int32_t roll = dice_roll(table->dice, &site->random) + (site->creature != NULL);
        const TableRow *row = table_look_up(table, MIN(roll, dice_most(table->dice)));
        g_autofree char *text = row ? say_row(site, &(Cue){0}, table, row) : NULL;
        if (text)
            gather_classic_row(site, hoard, text);
    }
}

Detail *treasure_stash(Site *site, DetailKind kind, const char *loot, const char *subject)
{
    const Contents contents = site->area->entry.contents;
    const Detail *occupants = site_detail(site, DETAIL_OCCUPANTS);
    Cue cue = {.table = "treasure/hidden", .words = WORDS({"loot", loot}), .subject = subject};
    cue.traits = kind == DETAIL_KEY ? trait_bit(TRAIT_KEY) : 0;
    if (site->creature && occupants && contents != CONTENTS_PET && site->role != ROLE_SLEEPER) {
        cue.table = "treasure/held";
        cue.creature = site->creature;
        cue.count = occupants->amount;
    } else if (site->role == ROLE_SLEEPER) {
        cue.table = "treasure/slept-on";
    } else if (kind == DETAIL_TREASURE && contents >= CONTENTS_HAZARD && contents <= CONTENTS_TRAP) {
        cue.table = "treasure/bait";
    } else {
        /* Furniture that is there already costs the entry fewer words than a hiding place of its own. */
        cue.tag = "needs";
        cue.fresh_only = true;
        Detail *in_furniture = tell(site, kind, cue);
        if (in_furniture)
            return in_furniture;
        cue.tag = NULL;
        cue.fresh_only = false;
    }
    Detail *detail = tell(site, kind, cue);
    g_autofree char *bare = detail ? NULL : g_strdup_printf(">> %s.", loot);
    return detail ? detail : site_add_detail(site, kind, bare, subject);
}

void treasure_write(Site *site)
{
    if (!site->area->entry.has_treasure)
        return;
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    Hoard hoard = {.items = items};
    if (g_strcmp0(site->stocker->dungeon->recipe.layout, "classic") == 0 && site->role != ROLE_GOAL)
        gather_classic(site, &hoard);
    else
        gather(site, &hoard);
    count_coins(&hoard);
    if (!items->len)
        add_item(&hoard, say(site, (Cue){.table = "treasure/robbed"}));
    g_autoptr(GString) loot = g_string_new(NULL);
    EACH (const char, item, items)
        g_string_append(g_string_append(loot, prose_joint(item_index, items->len)), item);
    treasure_stash(site, DETAIL_TREASURE, loot->str, "Hoard")->amount = hoard.gold;
}
