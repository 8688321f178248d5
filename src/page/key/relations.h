/* The diagram of the factions and how they stand with each other. */
#pragma once

#include "model/dungeon.h"
#include "page/typeset/flow.h"

/* A faction's place in the overview, or -1. */
int32_t faction_place(const Overview *overview, Id id);

/* The grey that stands for a faction, by its place in the overview, here and on the map of territories. */
Colour faction_tint(const Overview *overview, uint32_t index);

/* The height that the diagram needs in this width. */
double relations_height(Flow *flow, const Overview *overview, double width);

/* There are at least two factions. Too many for lines between them get a chart, and too many for that, or
 * factions with no relations, a legend. */
void flow_place_relations(Flow *flow, const Overview *overview, Box box);
