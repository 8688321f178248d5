/* The dungeon as a graph of areas. No walk here goes outside. */
#pragma once

#include "model/dungeon.h"

/* One step out of an area, by a portal or a link. */
typedef struct {
    Portal *portal;
    Link *link;
    Area *from;
    Area *to; /* NULL for the outside, a false door or a level that is not mapped */
} Way;

/* An area's ways are its portals and then its links. */
static inline uint32_t area_way_count(const Area *area)
{
    return area->portals->len + area->links->len;
}

Way area_way(const Dungeon *dungeon, const Area *area, uint32_t index);

bool way_is_secret(const Way *way);

typedef bool WayTest(const Way *way, void *data);

WayTest way_is_passable; /* all but a one-way door from its wrong side */
WayTest way_is_overt;    /* passable, and not secret */

enum { UNREACHED = -1 };

/* For each area, by Area.index, how many rooms one enters on the best route to it from `start`, using only
 * the ways that pass `test` (NULL allows all). The caller frees the array. */
int32_t *graph_depths(const Dungeon *dungeon, const Area *start, WayTest *test, void *data);

/* Keeps the walk short where hundreds of rooms share one web of corridors. */
enum { MOST_ROOMS_BEYOND = 12 };

/* The rooms that a way leads to first, looking through passages but not through further secret doors, unless
 * there is nothing else. The nearest dozen, in order; the caller frees the array. `outside` (optional) says
 * whether the passages also hold an entrance. */
GPtrArray *graph_rooms_beyond(const Dungeon *dungeon, const Way *way, bool *outside);

/* Independent circuits. */
int32_t graph_loops(const Dungeon *dungeon);

/* Whether a room has one way in or out, counting secret doors, stairs and entrances. */
bool graph_is_dead_end(const Area *room);

/* Whether a party from the start can come to the key of every lock that has one, using ways that pass `test`.
 */
bool graph_locks_solvable(const Dungeon *dungeon, WayTest *test, void *data);
