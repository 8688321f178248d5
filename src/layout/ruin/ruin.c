#include "layout/ruin/ruin.h"

#include "layout/ruin/damage.h"
#include "model/area.h"
#include "model/graph.h"

enum {
    /* Of the rooms, at the worst. */
    TUNNEL_PERCENT = 36,
    CAVE_PERCENT = 60,
    FALL_PERCENT = 12,
    ROOMS_A_FLOOD = 8,
    /* The damage comes in broad bands, so that one wing is wrecked and another nearly whole. */
    DISTANCE_A_DEGREE = 14,
    LONE_SEVERITY_PERCENT = 40,
};

static GPtrArray *shuffled_rooms(Bedrock *bedrock)
{
    GPtrArray *rooms = g_ptr_array_new();
    EACH (Area, area, bedrock->site->level->areas)
        if (area->kind == AREA_ROOM)
            g_ptr_array_add(rooms, area);
    random_shuffle(&bedrock->random, rooms->pdata, rooms->len, sizeof(void *));
    return rooms;
}

static bool damage_room(Bedrock *bedrock, Area *room, int32_t severity)
{
    Random *random = &bedrock->random;
    /* A tunnel is a loop, beyond the number that a user has asked for. */
    if (!room->natural && bedrock->site->recipe->loops == RECIPE_AUTOMATIC
        && random_percent(random, severity * TUNNEL_PERCENT / 100) && damage_by_tunnel(bedrock, room))
        return true;
    const bool gives_way = !room->natural && random_percent(random, severity * CAVE_PERCENT / 100);
    if (gives_way && damage_by_cave(bedrock, room, severity))
        return true;
    return (gives_way || random_percent(random, severity * FALL_PERCENT / 100))
           && damage_by_fall(bedrock, room);
}

static void break_rooms(Bedrock *bedrock, const GPtrArray *rooms, int32_t percent)
{
    const int32_t strike = random_below(&bedrock->random, 360);
    const int32_t phase = random_below(&bedrock->random, 360);
    bool any = false;
    EACH (Area, room, rooms) {
        const int32_t across = point_rotated(rect_centre(area_bounds(room)), strike).x;
        any |=
            damage_room(bedrock, room,
                        percent + sine_wave(MIN(percent, 100 - percent), phase + across / DISTANCE_A_DEGREE));
    }
    EACH (Area, room, rooms)
        any = any || (!room->natural && damage_by_cave(bedrock, room, percent));
}

/* The low rooms are taken to be those furthest in. */
static void flood_low_rooms(Bedrock *bedrock, const GPtrArray *rooms, int32_t percent)
{
    const Dungeon *dungeon = bedrock->site->dungeon;
    const Area *start =
        bedrock->site->level->number == 1 ? dungeon_start(dungeon) : bedrock->site->level->areas->pdata[0];
    g_autofree int32_t *depths = graph_depths(dungeon, start, NULL, NULL);
    int64_t total = 0;
    EACH (const Area, room, rooms)
        total += depths[room->index];
    int32_t floods =
        ((int32_t)rooms->len * percent / ROOMS_A_FLOOD + random_between(&bedrock->random, 30, 99)) / 100;
    EACH (const Area, room, rooms) {
        if (floods && (int64_t)depths[room->index] * rooms->len >= total && !room->terrain->len) {
            damage_by_flood(bedrock, room, percent);
            floods--;
        }
    }
}

void ruin_level(Site *site)
{
    if (!site->recipe->ruin)
        return;
    g_auto(Bedrock) bedrock = bedrock_new(site, "ruin");
    g_autoptr(GPtrArray) rooms = shuffled_rooms(&bedrock);
    break_rooms(&bedrock, rooms, site->recipe->ruin);
    flood_low_rooms(&bedrock, rooms, site->recipe->ruin);
}

void ruin_one_room(Site *site)
{
    g_auto(Bedrock) bedrock = bedrock_new(site, "collapse");
    g_autoptr(GPtrArray) rooms = shuffled_rooms(&bedrock);
    EACH (Area, room, rooms)
        if (!area_is_goal(room) && damage_by_cave(&bedrock, room, LONE_SEVERITY_PERCENT))
            return;
}
