/* Friendship and dominance between factions, and the seasons of dungeon life that change them. */
#include "model/prose.h"
#include "stock/factions/factions.h"
#include "stock/voice/voice.h"

#include <string.h>

/* One side has the upper hand when it is half as strong again as the other. */
enum { SEASONS = 3, MOST_ROOMS_NAMED = 4, UPPER_HAND_PERCENT = 150, EVENT_SHIFT_PERCENT = 25 };

static const char *const SIGNED[] = {"-1", "0", "+1"};

typedef struct {
    const Faction *faction;
    const Creature *creature;
    int64_t strength;
    char *name;
    bool is_introduced;
} Side;

typedef struct {
    Side *one, *other;
    int32_t friendship;
    char *cause; /* the last thing that changed it */
} Pair;

static int32_t friendship_of(const Creature *one, const Creature *other)
{
    return 1 - ABS((int32_t)one->alignment - (int32_t)other->alignment);
}

static int32_t dominance_of(int64_t one, int64_t other)
{
    return (one * 100 >= other * UPPER_HAND_PERCENT) - (other * 100 >= one * UPPER_HAND_PERCENT);
}

static int64_t strength_of(const Group *group, bool by_experience)
{
    return (int64_t)group->heads
           * MAX(1, by_experience ? group->creature->experience : group->creature->hit_dice_eighths);
}

static bool all_have_experience(const Storey *storey)
{
    EACH_VALUE (const Group, group, storey->groups)
        if (group->creature->experience <= 0)
            return false;
    return true;
}

/* Every group towards every faction. */
static void log_first_relations(Dungeon *dungeon, const Storey *storey, bool by_experience)
{
    g_autoptr(GString) line = g_string_new("| Creature |");
    g_autoptr(GString) rule = g_string_new("|---|");
    EACH_VALUE (const Group, actor, storey->groups) {
        if (!actor->is_faction)
            continue;
        g_autofree char *name = prose_escape(actor->creature->plural);
        g_string_append_printf(line, " Towards %s |", name);
        g_string_append(rule, "---|");
    }
    dungeon_log(
        dungeon,
        "\n### Starting relations\n\nEach pair has a friendship, by alignment, and then a dominance, by the "
        "group’s %s.\n\n%s\n%s",
        by_experience ? "experience" : "hit dice", line->str, rule->str);
    EACH_VALUE (const Group, group, storey->groups) {
        g_autofree char *name = prose_escape(group->creature->plural);
        g_string_printf(line, "| %s |", name);
        EACH_VALUE (const Group, actor, storey->groups)
            if (actor->is_faction)
                g_string_append_printf(line, " %s, %s |",
                                       SIGNED[1 + friendship_of(group->creature, actor->creature)],
                                       SIGNED[1
                                              + dominance_of(strength_of(group, by_experience),
                                                             strength_of(actor, by_experience))]);
        dungeon_log(dungeon, "%s", line->str);
    }
}

/* "the kobolds", unless another faction is kobolds too. */
static char *name_folk(const Storey *storey, const Faction *faction)
{
    EACH (const Faction, other, storey->factions)
        if (other != faction && g_strcmp0(other->species, faction->species) == 0)
            return prose_escape(faction->name);
    g_autofree char *folk = prose_escape(faction->creature);
    return g_strconcat("the ", folk, NULL);
}

static void pass_season(Stocker *stocker, Pair *pair, const char *mood, int32_t season)
{
    Site *whole = &stocker->whole;
    const bool swapped = random_percent(&whole->random, 50);
    Side *doer = swapped ? pair->other : pair->one;
    Side *sufferer = swapped ? pair->one : pair->other;
    const Cue cue = {.tag = mood,
                     .faction = doer->faction,
                     .rival = sufferer->faction,
                     .words = WORDS({"these", doer->name}, {"those", sufferer->name})};
    const Table *events = voice_table(stocker, "factions/events");
    const TableRow *row = events ? deal_row(whole, &cue, events) : NULL;
    char *event = row ? say_row(whole, &cue, events, row) : NULL;
    if (!event)
        return;
    const int32_t change = (table_row_tag(row, "warms") != NULL) - (table_row_tag(row, "sours") != NULL);
    pair->friendship = CLAMP(pair->friendship + change, -1, 1);
    if (table_row_tag(row, "weakens"))
        sufferer->strength -= sufferer->strength * EVENT_SHIFT_PERCENT / 100;
    if (table_row_tag(row, "strengthens"))
        doer->strength += doer->strength * EVENT_SHIFT_PERCENT / 100;
    const int32_t dominance = dominance_of(doer->strength, sufferer->strength);
    dungeon_log(stocker->dungeon, "| %d | %s | %s | %s |", season, words_capitalise(event),
                SIGNED[pair->friendship + 1],
                dominance ? (dominance > 0 ? doer : sufferer)->name : "neither");
    g_free(pair->cause);
    pair->cause = event;
}

/* "the kobolds of {#3} and {#5}" the first time, and its name after that. */
static char *name_side(const Storey *storey, Side *side)
{
    const Faction *faction = side->faction;
    if (side->is_introduced)
        return g_strdup(side->name);
    side->is_introduced = true;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(Id));
    EACH (const Site, room, storey->rooms)
        if (room->area->entry.faction == faction->id)
            g_array_append_val(ids, room->area->id);
    g_autofree char *folk = prose_escape(faction->creature);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "the %s %s ", folk,
                    ids->len > MOST_ROOMS_NAMED ? "around"
                    : strstr(folk, " of ")      ? "in"
                                                : "of");
    if (ids->len > MOST_ROOMS_NAMED)
        g_string_append_printf(text, "{#%d}", faction->seat);
    else
        EACH_VALUE (const Id, id, ids)
            g_string_append_printf(text, "%s{#%d}", prose_joint(id_index, ids->len), *id);
    return g_string_free(text, FALSE);
}

/* From the cue's faction to its rival. */
static void add_relation(Stocker *stocker, Cue cue, const char *cause, int32_t friendship,
                         bool has_upper_hand)
{
    g_autofree char *label = say(&stocker->whole, cue);
    if (!label)
        return;
    char *text = words_capitalise(split_label(label));
    Relation *relation = g_new(Relation, 1);
    *relation = (Relation){.from = cue.faction->id,
                           .to = cue.rival->id,
                           .friendship = friendship,
                           .dominance = has_upper_hand,
                           .label = text ? g_strdup(label) : NULL,
                           .text = g_strconcat(text ? text : label, cause ? " " : NULL, cause, NULL)};
    g_ptr_array_add(stocker->dungeon->overview.relations, relation);
}

static void write_relation(Stocker *stocker, const Storey *storey, const Pair *pair)
{
    static const char *const TAGS[3][2] = {{"feud", "oppress"}, {"wary", "exploit"}, {"allied", "protect"}};
    const int32_t dominance = dominance_of(pair->one->strength, pair->other->strength);
    Side *stronger = dominance < 0 ? pair->other : pair->one;
    Side *weaker = dominance < 0 ? pair->one : pair->other;
    const Faction *upper = stronger->faction;
    const Faction *lower = weaker->faction;
    g_autofree char *these = name_side(storey, stronger);
    g_autofree char *those = name_side(storey, weaker);
    const Cue cue = {.table = "factions/relations",
                     .tag = TAGS[pair->friendship + 1][dominance != 0],
                     .faction = upper,
                     .rival = lower,
                     .words = WORDS({"these", these}, {"those", those})};
    add_relation(stocker, cue, pair->cause, pair->friendship, dominance != 0);
}

void relations_reach_upward(Stocker *stocker, const Storey *storey)
{
    const Storey *above =
        storey->level->number > 1 ? stocker->storeys->pdata[storey->level->number - 2] : NULL;
    if (above && above->factions->len && storey->factions->len)
        add_relation(stocker,
                     (Cue){.table = "factions/levels",
                           .faction = storey->factions->pdata[0],
                           .rival = above->factions->pdata[above->factions->len - 1]},
                     NULL, 0, true);
}

/* The last season agrees with how things stand, since the key gives it as the cause. */
static void live_together(Stocker *stocker, Pair *pairs, guint count)
{
    dungeon_log(stocker->dungeon,
                "\n### Dungeon life\n\n| Season | Event | Friendship | Upper hand |\n|---|---|---|---|");
    for (int32_t season = 1; season < SEASONS; season++)
        for (guint i = 0; i < count; i++)
            pass_season(stocker, &pairs[i], NULL, season);
    /* A dungeon at peace gives the players nothing to use, so the worst of friends fall out. */
    Pair *worst = pairs;
    for (guint i = 1; i < count; i++)
        worst = pairs[i].friendship < worst->friendship ? &pairs[i] : worst;
    for (int32_t season = SEASONS; season == SEASONS || (worst->friendship >= 0 && season < 2 * SEASONS);
         season++)
        pass_season(stocker, worst, "sours", season);
    static const char *const MOODS[] = {"sours", "shifts", "warms"};
    for (guint i = 0; i < count; i++)
        if (&pairs[i] != worst)
            pass_season(stocker, &pairs[i], MOODS[pairs[i].friendship + 1], SEASONS);
}

static void clear_side(void *side)
{
    g_free(((Side *)side)->name);
}

static void clear_pair(void *pair)
{
    g_free(((Pair *)pair)->cause);
}

void relations_develop(Stocker *stocker, const Storey *storey)
{
    const bool by_experience = all_have_experience(storey);
    g_autoptr(GArray) sides = g_array_new(FALSE, FALSE, sizeof(Side));
    g_array_set_clear_func(sides, clear_side);
    EACH_VALUE (const Group, group, storey->groups)
        if (group->is_faction)
            g_array_append_val(sides,
                               ((Side){group->faction, group->creature, strength_of(group, by_experience),
                                       name_folk(storey, group->faction), false}));
    if (stocker->dungeon->log && sides->len)
        log_first_relations(stocker->dungeon, storey, by_experience);
    if (sides->len < 2)
        return;

    /* Each deals with the next, round a ring, which for three is every pair. */
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    g_array_set_clear_func(pairs, clear_pair);
    for (guint i = 0; i < (sides->len == 2 ? 1 : sides->len); i++) {
        Side *side = &g_array_index(sides, Side, i);
        Side *next = &g_array_index(sides, Side, (i + 1) % sides->len);
        g_array_append_val(pairs, ((Pair){side, next, friendship_of(side->creature, next->creature), NULL}));
    }
    live_together(stocker, (Pair *)pairs->data, pairs->len);
    EACH_VALUE (const Pair, pair, pairs)
        write_relation(stocker, storey, pair);
}
