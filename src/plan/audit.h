/* What is true of a dungeon as it is drawn. */
#pragma once

#include "plan/plan.h"

typedef struct {
    int32_t rooms_requested, rooms, reachable_rooms;
    double floor_percent;
    int32_t loops, entrances, dead_end_rooms;
    int32_t doors, secret_doors, locked_doors;
    int32_t secret_doors_without_clue;
    int32_t one_way_traps; /* rooms that can be entered, but from which there is no way back */
    bool connected, locks_solvable;
    bool goal_needs_secret;
    GArray *cut_off;       /* int32_t: the numbers of the rooms that cannot be reached, in order */
    GArray *blocked_doors; /* Id: portals that do not lie on the walls of their areas */
} Audit;

Audit audit_dungeon(const Dungeon *dungeon, const GPtrArray *plans);
void audit_clear(Audit *audit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Audit, audit_clear)
