/* The whole of Undercroft's interface. */
#pragma once

#include "undercroft/dungeon.h"
#include "undercroft/world.h"
