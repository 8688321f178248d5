/* Worlds for tests. */
#pragma once

#include "base/random.h"
#include "world/world.h"

#define ARTICLE_ROLLS "10,12,16,4,15,18,19,11,3,3"

/* From options without their dashes, such as "seed 7 set 19:2=ocean". */
World *world_from(const char *format, ...) G_GNUC_PRINTF(1, 2);

Address address_from(const char *text);

/* Some triangle of that level inside `within`, or anywhere when that is no address. One in three lies in a
 * corner and one in three along an edge, where mistakes gather. */
Address random_address(Random *random, Address within, int32_t level);
