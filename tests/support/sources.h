/* Reading and saving dungeons from text, for the tests of the formats. */
#pragma once

#include "model/dungeon.h"

/* The text of a file in tests/formats/fixtures. */
char *fixture_text(const char *name);

/* The text with its first `old`, which must be there, replaced. */
char *text_replacing(const char *text, const char *old, const char *replacement);

/* These must succeed. `warnings` is optional. */
Dungeon *dungeon_from_text(const char *text, GPtrArray *warnings);
Dungeon *dungeon_from_fixture(const char *name);

/* The source must be refused, with a message that holds `part`. */
void assert_refused(const char *text, const char *part);

char *saved_text(const Dungeon *dungeon);
char *markdown_text(const Dungeon *dungeon);

/* Saving, loading and saving again gives the same bytes, with no warning and nothing newly pinned. */
void assert_saves_stably(const Dungeon *dungeon);

Area *room_numbered(const Dungeon *dungeon, int32_t number);
