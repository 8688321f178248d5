/* The key's words, composed as Markdown from the structure and the map, so that the two cannot disagree.
 * The Markdown file and the typeset pages are both made from these. A room is cited as **12**.
 * The caller frees each result; none ends in a line break. */
#pragma once

#include "model/dungeon.h"

/* Makes plain text safe to stand in Markdown. */
char *prose_escape(const char *plain);

/* A text of the key, with "{#id}" turned into room numbers. */
char *prose_resolve(const Dungeon *dungeon, const char *text);

/* The first area that a text cites, or NULL. */
Area *prose_first_cited(const Dungeon *dungeon, const char *text);

/* What goes before item `index` of `count` in a list: nothing, ", " or " and ". */
const char *prose_joint(guint index, guint count);

/* "**2**, **7** and **9**", for some Areas. The first `most` are put in order and named, and the rest are
 * only counted. */
void prose_append_areas(GString *into, GPtrArray *areas, guint most);

/* The areas that have an entry, in the key's order: level by level, the rooms and then the marked passages.
 */
GPtrArray *prose_keyed_areas(const Dungeon *dungeon);

/* Plain text: "7. Flooded vestry". */
char *prose_heading(const Area *area);

/* Plain text, to follow "the": "vestry" for the flooded vestry, but "Hall of Kings". */
char *prose_room_name(const Area *area);

/* Puts the present names of rooms into the rumours and handouts that used older ones. */
void prose_follow_renames(Dungeon *dungeon);

/* Plain text: "25 × 15 ft", "round, 35 ft across". */
char *prose_size(const Dungeon *dungeon, const Area *area);

/* The first glance and then the bullets, or what the user wrote. Without the heading, size and exits.
 * What is written for a room with no purpose is an imported note, and the details follow it. */
char *prose_entry(const Dungeon *dungeon, const Area *area);

/* The least that a game master needs, as one short paragraph, for the one-page dungeon. */
char *prose_entry_brief(const Dungeon *dungeon, const Area *area);

/* "Exits: N door to **5**; E arch to **9**." */
char *prose_exits(const Dungeon *dungeon, const Area *area);

/* Plain text for the map, at the link's end in `area`: "down to 3, room 12". */
char *prose_link_caption(const Dungeon *dungeon, const Link *link, const Area *area);

/* The first page below the title, with "### " headings: history, hooks, rumours, factions, wandering table
 * and stat lines. Or what the user wrote; but where there is no history, that is an imported note, and the
 * rest follows it. */
char *prose_overview(const Dungeon *dungeon);
