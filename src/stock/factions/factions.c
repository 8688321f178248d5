#include "stock/factions/factions.h"

#include "model/prose.h"
#include "stock/voice/voice.h"

enum {
    LEAST_ROOMS_FOR_ONE = 4,
    LEAST_ROOMS_FOR_TWO = 10,
    LEAST_ROOMS_FOR_THREE = 24,
    ROOMS_FOR_EACH_MORE = 40,
    MOST_FACTIONS = 8
};

void factions_recall(Stocker *stocker)
{
    EACH (Faction, faction, stocker->dungeon->overview.factions) {
        const Site *seat = stocker_site(stocker, faction->seat);
        if (seat && stocker_creature(stocker, faction->species))
            g_ptr_array_add(seat->storey->factions, faction);
    }
}

static guint factions_wanted(const Recipe *recipe, guint rooms)
{
    if (recipe->factions != RECIPE_AUTOMATIC)
        return (guint)recipe->factions;
    if (rooms < LEAST_ROOMS_FOR_THREE)
        return (guint)(rooms >= LEAST_ROOMS_FOR_ONE) + (rooms >= LEAST_ROOMS_FOR_TWO);
    return MIN(MOST_FACTIONS, 3 + (rooms - LEAST_ROOMS_FOR_THREE) / ROOMS_FOR_EACH_MORE);
}

static void found_faction(Stocker *stocker, Storey *storey, Group *group, const Site *seat)
{
    GPtrArray *factions = stocker->dungeon->overview.factions;
    Site *whole = &stocker->whole;
    const Creature *creature = group->creature;
    Faction *faction = g_new0(Faction, 1);
    EACH (const Faction, other, factions)
        faction->id = MAX(faction->id, other->id);
    faction->id++;
    faction->creature = g_strdup(creature->plural);
    faction->species = g_strdup(creature->name);
    faction->seat = seat->area->id;
    faction->name = say(whole, (Cue){.table = "factions/names", .plain = true});
    faction->leader = say(whole, (Cue){.table = "factions/leaders"});
    faction->want = say(whole, (Cue){.table = "factions/wants", .creature = creature, .count = 2});
    if (!faction->name)
        faction->name = g_strdup_printf("the %s", creature->plural);
    group->is_faction = true;
    group->faction = faction;
    g_ptr_array_add(factions, faction);
    g_ptr_array_add(storey->factions, faction);
}

static void found_factions(Stocker *stocker, Storey *storey)
{
    const guint wanted = factions_wanted(&stocker->dungeon->recipe, storey->rooms->len);
    g_autoptr(GPtrArray) seats = ground_choose_seats(stocker, storey, wanted);
    EACH (const Site, seat, seats) {
        Group *group = population_next_actor(stocker, seat);
        if (group)
            found_faction(stocker, storey, group, seat);
    }
    ground_claim(stocker, storey);
}

static void log_ground(Dungeon *dungeon, const Storey *storey)
{
    dungeon_log(dungeon, "\n### Ground\n\n| Faction | Seat | Guard post | Rooms |\n|---|---|---|---|");
    EACH (const Faction, faction, storey->factions) {
        g_autoptr(GString) rooms = g_string_new(NULL);
        g_autoptr(GString) post = g_string_new("none");
        EACH (const Site, room, storey->rooms) {
            if (room->area->entry.faction != faction->id)
                continue;
            g_string_append_printf(rooms, "%s%d", rooms->len ? ", " : "", room->area->number);
            if (room->role == ROLE_POST)
                g_string_printf(post, "%d", room->area->number);
        }
        g_autofree char *name = words_capitalise(prose_escape(faction->name));
        dungeon_log(dungeon, "| %s | %d | %s | %s |", name, dungeon_area(dungeon, faction->seat)->number,
                    post->str, rooms->str);
    }
}

void factions_settle(Stocker *stocker, Storey *storey)
{
    stocker->whole.random = storey_random(stocker, storey, "factions");
    population_draw(stocker, storey);
    if (storey->fresh)
        found_factions(stocker, storey);
    population_tie_outliers(stocker, storey);
    ground_survey(stocker, storey);
    if (!storey->fresh)
        return;
    const bool logged = stocker->dungeon->log && storey->groups->len;
    if (logged)
        population_log(stocker, storey);
    relations_develop(stocker, storey);
    relations_reach_upward(stocker, storey);
    if (logged && storey->factions->len)
        log_ground(stocker->dungeon, storey);
}

const Faction *faction_rival(const Dungeon *dungeon, const Faction *faction)
{
    Id rival = NO_ID;
    EACH (const Relation, relation, dungeon->overview.relations)
        if (faction && relation->friendship < 0
            && (relation->from == faction->id || relation->to == faction->id))
            rival = relation->from == faction->id ? relation->to : relation->from;
    EACH (const Faction, other, dungeon->overview.factions)
        if (other->id == rival)
            return other;
    return NULL;
}
