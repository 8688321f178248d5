/* The parts of reading a Markdown key. */
#pragma once

#include "model/dungeon.h"

/* The words of some inline Markdown, on one line. */
char *markdown_plain(const char *text);

/* Whether two texts differ only in ways that an editor may change unasked, such as wrapping and bullets. */
bool markdown_same(const char *one, const char *other);

/* Less blank lines at either end, and with no run of them. */
char *markdown_tidied(const char *text);

/* A heading and the text up to the next. */
typedef struct {
    int32_t line;
    int32_t depth; /* 1 to 6; 0 for what comes before any heading */
    char *heading; /* as typed, less its markers */
    GString *body;
} Section;

/* An array of Section, of which the first has no heading. With `loose`, a short line that is all bold, or
 * that starts "Room 7" or "7.", also counts as a heading. */
GArray *sections_split(const char *text, bool loose);

/* Where a key is being read, for warnings. */
typedef struct {
    const char *name;
    int32_t line;
    GPtrArray *warnings;
} KeyPlace;

/* The text under an area's heading, less the size and exits that come from the map. Whatever a person has
 * added to those stays. */
char *without_size_and_exits(const Dungeon *dungeon, const Area *area, const char *body, KeyPlace place);
