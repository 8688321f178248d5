/* Typed loops over GLib's arrays. `break` and `continue` work as usual. */
#pragma once

#include <glib.h>

// NOLINTBEGIN(bugprone-macro-parentheses): a type or a declared name cannot stand in brackets

/* EACH (const Area, area, level->areas): `area` is each pointer in a GPtrArray, which may grow meanwhile. */
#define EACH(Type, item, array)                                                                              \
    for (guint item##_index = 0, item##_once = 1; item##_once; item##_once = 0)                              \
        for (Type * item; item##_index < (array)->len && ((item) = (array)->pdata[item##_index], 1);         \
             item##_index++)

/* EACH_VALUE (const Shape, shape, area->shapes): `shape` points at each element of a GArray. */
#define EACH_VALUE(Type, item, array)                                                                        \
    for (guint item##_index = 0, item##_once = 1; item##_once; item##_once = 0)                              \
        for (Type * item;                                                                                    \
             item##_index < (array)->len && ((item) = &g_array_index(array, Type, item##_index), 1);         \
             item##_index++)

// NOLINTEND(bugprone-macro-parentheses)
