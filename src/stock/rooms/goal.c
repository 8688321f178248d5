#include "model/graph.h"
#include "stock/rooms/rooms.h"

#include <stdlib.h>
#include <string.h>

enum { AMPLE_SQUARES = 60, MOST_CHOKES_COUNTED = 4 };

/* An area in a depth-first tree of the overt ways. */
typedef struct {
    const Area *parent;
    const void *arrival; /* the portal or link that it was reached by */
    uint32_t next_way;
    int32_t order;    /* from 1; 0 while unreached */
    int32_t earliest; /* the least order that its branch has another way to */
    int32_t chokes;   /* rooms on the route to it that have no second way in */
} Branch;

static void climb_tree(const Dungeon *dungeon, Branch *tree, GPtrArray *reached)
{
    const Area *area = dungeon_start(dungeon);
    tree[area->index] = (Branch){.order = 1, .earliest = 1};
    for (int32_t order = 1; area;) {
        Branch *branch = &tree[area->index];
        if (branch->next_way == area_way_count(area)) {
            area = branch->parent;
            if (area)
                tree[area->index].earliest = MIN(tree[area->index].earliest, branch->earliest);
            continue;
        }
        const Way way = area_way(dungeon, area, branch->next_way++);
        const void *crossing = way.portal ? (const void *)way.portal : way.link;
        if (!way.to || crossing == branch->arrival || !way_is_overt(&way, NULL))
            continue;
        if (tree[way.to->index].order) {
            branch->earliest = MIN(branch->earliest, tree[way.to->index].order);
        } else {
            order++;
            tree[way.to->index] = (Branch){area, crossing, .order = order, .earliest = order};
            g_ptr_array_add(reached, way.to);
            area = way.to;
        }
    }
}

static Branch *find_chokes(const Dungeon *dungeon)
{
    Branch *tree = g_new0(Branch, dungeon->areas->len);
    g_autoptr(GPtrArray) reached = g_ptr_array_new();
    climb_tree(dungeon, tree, reached);
    EACH (const Area, area, reached) {
        Branch *branch = &tree[area->index];
        branch->chokes = tree[branch->parent->index].chokes
                         + (area->kind == AREA_ROOM && branch->earliest == branch->order);
    }
    return tree;
}

static int compare_depths(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* The least depth of the farthest quarter of the rooms. */
static int32_t far_depth(const Stocker *stocker, const GPtrArray *rooms)
{
    g_autofree int32_t *depths = g_new(int32_t, rooms->len);
    EACH (const Area, room, rooms)
        depths[room_index] = site_of(stocker, room)->depth;
    qsort(depths, rooms->len, sizeof *depths, compare_depths);
    return depths[rooms->len - MAX(1, rooms->len / 4)];
}

static bool is_by_an_entrance(Site *site)
{
    const GArray *neighbours = site_neighbours(site);
    EACH_VALUE (const Neighbour, neighbour, neighbours)
        if (site_is(neighbour->site, TRAIT_ENTRANCE))
            return true;
    return false;
}

static int32_t merit_as_goal(Site *site, const Branch *branch, int32_t far)
{
    const Entry *entry = &site->area->entry;
    const bool is_free = entry->contents == CONTENTS_UNDECIDED || contents_are_alive(entry->contents);
    return 100000 * (g_strcmp0(entry->purpose, "goal") == 0 && !site->secret && site->depth >= far)
           - 20000 * site->secret - 1000 * CLAMP(far - site->depth, 0, 15)
           + 500 * (site->area->level->number == (int32_t)site->stocker->storeys->len)
           + 400 * (is_free && !site_is_told(site)) + 200 * (branch->earliest < branch->order)
           - 60 * MIN(branch->chokes, MOST_CHOKES_COUNTED) - 150 * site_is(site, TRAIT_ENTRANCE)
           - 70 * is_by_an_entrance(site) - 5000 * holds_word(entry->written, "empty")
           - 80 * site_is(site, TRAIT_SMALL) + MIN(site->squares, AMPLE_SQUARES)
           + 10 * CLAMP(site->depth - far, 0, 10);
}

void goal_choose(Stocker *stocker)
{
    Dungeon *dungeon = stocker->dungeon;
    g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
    dungeon->overview.goal = NO_ID;
    if (!rooms->len)
        return;
    g_autofree Branch *tree = find_chokes(dungeon);
    const int32_t far = far_depth(stocker, rooms);
    int32_t best = INT32_MIN;
    EACH (const Area, room, rooms) {
        Site *site = site_of(stocker, room);
        const int32_t merit = merit_as_goal(site, &tree[room->index], far);
        if (site->open && merit > best) {
            best = merit;
            dungeon->overview.goal = room->id;
        }
    }
}
