/* Who lives on a level: an affiliation graph, from a drawn population to factions with ground of their own.
 */
#pragma once

#include "stock/stocker.h"

/* Links the saved factions to their levels and rooms. */
void factions_recall(Stocker *stocker);

/* Draws the level's population and, if it is fresh, founds its factions and settles them. */
void factions_settle(Stocker *stocker, Storey *storey);

/* A faction at odds with this one, or NULL. */
const Faction *faction_rival(const Dungeon *dungeon, const Faction *faction);

/* The steps of settling. */

/* Fills Storey.groups, densest first. */
void population_draw(Stocker *stocker, Storey *storey);

/* The group that makes the next faction, which is added to the population if it has none left that could. */
Group *population_next_actor(Stocker *stocker, const Site *seat);

/* The densest tenth of the groups. */
guint population_count_actors(const Storey *storey);

/* How many of the creature the floor can hold: none, if it is huge and the room is small or narrow. */
int32_t population_capacity(const Site *site, const Creature *creature);

/* How well the room suits the creature, from 0 if it cannot hold one, to 40. */
int32_t population_fitness(const Site *site, const Creature *creature);

void population_tie_outliers(Stocker *stocker, Storey *storey);
void population_log(Stocker *stocker, const Storey *storey);

/* A creature of about `rank`, more likely one that has the tag and suits the theme. NULL if the bestiary has
 * none of `least_rank` or more. */
const Creature *population_single_out(Site *site, int32_t rank, int32_t least_rank, const char *tag);

/* Up to `wanted` rooms, far apart, that could be seats. The caller frees the array. */
GPtrArray *ground_choose_seats(Stocker *stocker, const Storey *storey, guint wanted);

/* Grows each faction's ground out from its seat, and stops a room short of any other's. */
void ground_claim(Stocker *stocker, const Storey *storey);

/* Gives each room its nearest faction, and marks seats and guard posts. */
void ground_survey(Stocker *stocker, const Storey *storey);

/* Seeds friendship and dominance, lets some seasons pass, and writes the relations. */
void relations_develop(Stocker *stocker, const Storey *storey);

/* Ties one of the level's factions to one on the level above. */
void relations_reach_upward(Stocker *stocker, const Storey *storey);
