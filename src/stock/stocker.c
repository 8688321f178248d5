#include "stock/stocker.h"

#include "stock/voice/voice.h"

#include <string.h>

enum { MOST_DANGER = 20, MOST_WORDS_OF_A_JOTTING = 20 };

static void free_storey(void *data)
{
    Storey *storey = data;
    g_ptr_array_unref(storey->rooms);
    g_ptr_array_unref(storey->factions);
    g_array_unref(storey->groups);
    g_ptr_array_unref(storey->strays);
    g_free(storey);
}

static void add_storey(Stocker *stocker, Level *level)
{
    Storey *storey = g_new(Storey, 1);
    *storey = (Storey){
        .level = level,
        .danger = CLAMP(stocker->dungeon->recipe.party_level + level->number - 1, 1, MOST_DANGER),
        .rooms = g_ptr_array_new(),
        .factions = g_ptr_array_new(),
        .groups = g_array_new(FALSE, FALSE, sizeof(Group)),
        .strays = g_ptr_array_new(),
    };
    g_ptr_array_add(stocker->storeys, storey);
    EACH (Area, area, level->areas)
        *site_of(stocker, area) = (Site){
            .stocker = stocker,
            .storey = storey,
            .area = area,
            .random = random_stream(stocker->seed, "stock", level->number, area->id),
        };
}

/* A saved dungeon may have been stocked from a bestiary that is not at hand now. */
static void add_stand_in(Stocker *stocker, const Faction *faction)
{
    static char *nothing[] = {NULL};
    const Site *seat = stocker_site(stocker, faction->seat);
    if (!seat || !faction->species || !faction->creature || stocker_creature(stocker, faction->species))
        return;
    Creature *creature = g_new(Creature, 1);
    *creature = (Creature){
        .rank = seat->storey->danger,
        .hit_dice_eighths = seat->storey->danger * EIGHTHS,
        .appearing = {.count = 1, .sides = 4, .multiplier = 1, .bonus = 1},
        .mind = MIND_CUNNING,
        .name = g_strdup(faction->species),
        .plural = g_strdup(faction->creature),
        .tags = nothing,
        .habits = nothing,
        .wants = nothing,
        .signs = nothing,
    };
    g_ptr_array_add(stocker->stand_ins, creature);
    g_hash_table_insert(stocker->creatures, creature->name, creature);
}

static void free_stand_in(void *data)
{
    Creature *creature = data;
    g_free(creature->name);
    g_free(creature->plural);
    g_free(creature);
}

Stocker *stocker_new(Dungeon *dungeon, const Sources *sources, const char *seed)
{
    Stocker *stocker = g_new(Stocker, 1);
    *stocker = (Stocker){
        .dungeon = dungeon,
        .sources = sources,
        .seed = seed ? seed : "",
        .sites = g_new0(Site, dungeon->areas->len),
        .storeys = g_ptr_array_new_with_free_func(free_storey),
        .voice = voice_new(),
        .creatures = g_hash_table_new(g_str_hash, g_str_equal),
        .stand_ins = g_ptr_array_new_with_free_func(free_stand_in),
    };
    EACH (Level, level, dungeon->levels)
        add_storey(stocker, level);
    g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
    EACH (const Area, room, rooms)
        g_ptr_array_add(((Storey *)stocker->storeys->pdata[room->level->number - 1])->rooms,
                        site_of(stocker, room));
    stocker->whole = (Site){.stocker = stocker};
    EACH (Creature, creature, sources->bestiary->creatures)
        g_hash_table_insert(stocker->creatures, creature->name, creature);
    EACH (const Faction, faction, dungeon->overview.factions)
        add_stand_in(stocker, faction);
    return stocker;
}

void stocker_free(Stocker *stocker)
{
    for (guint i = 0; i < stocker->dungeon->areas->len; i++) {
        g_clear_pointer(&stocker->sites[i].neighbours, g_array_unref);
        g_free(stocker->sites[i].scene);
    }
    g_free(stocker->sites);
    g_ptr_array_unref(stocker->storeys);
    voice_free(stocker->voice);
    g_hash_table_unref(stocker->creatures);
    g_ptr_array_unref(stocker->stand_ins);
    g_clear_error(&stocker->error);
    g_free(stocker);
}

Site *stocker_site(const Stocker *stocker, Id area)
{
    const Area *found = dungeon_area(stocker->dungeon, area);
    return found ? site_of(stocker, found) : NULL;
}

const Creature *stocker_creature(const Stocker *stocker, const char *name)
{
    return name ? g_hash_table_lookup(stocker->creatures, name) : NULL;
}

Random storey_random(const Stocker *stocker, const Storey *storey, const char *stage)
{
    return random_stream(stocker->seed, stage, storey->level->number, 0);
}

Detail *site_detail(const Site *site, DetailKind kind)
{
    EACH (Detail, detail, site->area->entry.details)
        if (detail->kind == kind)
            return detail;
    return NULL;
}

int32_t site_count_props(const Site *site, PropKind kind)
{
    int32_t count = 0;
    EACH_VALUE (const Prop, prop, site->area->props)
        count += prop->kind == kind && !prop->hidden;
    return count;
}

bool site_has_terrain(const Site *site, TerrainKind kind)
{
    EACH_VALUE (const Terrain, terrain, site->area->terrain)
        if (terrain->kind == kind)
            return true;
    return false;
}

bool site_is_told(const Site *site)
{
    return count_words(site->area->entry.written) > MOST_WORDS_OF_A_JOTTING;
}

bool site_has_noted_key(const Site *site)
{
    return !site_is_told(site) && holds_word(site->area->entry.written, "key");
}

static bool is_fastened(const Portal *door)
{
    return door->locked || door->barred || door->secret || door->is_false;
}

bool site_is_shut_in(const Site *site)
{
    EACH (const Portal, door, site->area->portals) {
        const Area *beyond = dungeon_area(site->stocker->dungeon, portal_other_side(door, site->area->id));
        const GPtrArray *ends =
            beyond && beyond->kind == AREA_PASSAGE && beyond->portals->len == 2 ? beyond->portals : NULL;
        if (ends ? !is_fastened(ends->pdata[0]) && !is_fastened(ends->pdata[1]) : !is_fastened(door))
            return site->secret;
    }
    return true;
}

bool holds_word(const char *text, const char *word)
{
    const size_t length = strlen(word);
    for (const char *at = text; at && length && (at = strcasestr(at, word)); at++)
        if ((at == text || !g_ascii_isalpha(at[-1])) && !g_ascii_isalpha(at[length]))
            return true;
    return false;
}

int32_t count_words(const char *text)
{
    /* With its length known, the loop takes many bytes at a step. */
    const size_t length = text ? strlen(text) : 0;
    int32_t words = length > 0;
    for (size_t i = 0; i < length; i++)
        words += text[i] == ' ';
    return words;
}
