/* The order of work on a level: where it starts, zone by zone, and what is done when the routes run out. */
#pragma once

#include "layout/dice/walk.h"

/* Fills the walk's draft with as many of the rooms asked for as its thrift allows. */
void grow_level(Walk *walk);
