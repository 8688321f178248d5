/* Look-ups in lists of names. Every list ends in NULL, and letter case never matters. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* The position of `name` in `known`, or -1. */
int32_t name_index(const char *name, const char *const *known);

/* As name_index, with an error that suggests the nearest `what`. */
int32_t name_require(const char *name, const char *const *known, const char *what, GError **error);

/* The known name that takes the fewest slips of typing to reach; NULL only when none is known. */
const char *name_nearest(const char *name, const char *const *known);

/* Insertions, deletions, replacements and swaps between the first 64 bytes of two names. */
int32_t name_distance(const char *typed, const char *known);
