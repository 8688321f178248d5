/* Rolling, opening, changing, checking and printing dungeons. */
#pragma once

#include "undercroft/printer.h"
#include "undercroft/recipe.h"

#include <cairo.h>

G_BEGIN_DECLS

typedef struct UcDungeon UcDungeon;

/* What is true of the dungeon as it is drawn, found by flooding a picture of its floors and walls. */
typedef struct {
    int32_t levels;
    int32_t rooms_requested, rooms, reachable_rooms;
    double floor_percent;
    int32_t loops, entrances, dead_end_rooms;
    int32_t doors, secret_doors, locked_doors;
    int32_t secret_doors_without_clue;
    int32_t one_way_traps; /* rooms that can be entered, but from which there is no way back */
    bool connected, locks_solvable, goal_needs_secret;
} UcAudit;

/* `seed` (optional) stands in for the recipe's. With neither, a random one is taken. */
UC_API UcDungeon *uc_dungeon_roll(UcRecipe *recipe, const char *seed, GError **error);

/* Opens a saved dungeon, one of our PDFs, or another tool's map, whatever the file is called. */
UC_API UcDungeon *uc_dungeon_open(const char *path, GError **error);

UC_API void uc_dungeon_free(UcDungeon *dungeon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UcDungeon, uc_dungeon_free)

UC_API const char *uc_dungeon_title(const UcDungeon *dungeon);

/* The seed last used to roll or stock it; NULL when it has only been opened. */
UC_API const char *uc_dungeon_seed(const UcDungeon *dungeon);

/* Whether it was opened from a saved dungeon, and not from a PDF or an import. */
UC_API bool uc_dungeon_is_saved_file(const UcDungeon *dungeon);

/* Whether it has ever been stocked. */
UC_API bool uc_dungeon_has_key(const UcDungeon *dungeon);

/* Lines for the user about what has been read and done since the last call. */
UC_API GStrv uc_dungeon_take_warnings(UcDungeon *dungeon);

/* The calls that take a recipe here use what has been set in it, and the dungeon's own recipe for the rest.
 * If one fails, the dungeon is fit only to be freed. Rooms are listed as "1-6,9". */

/* Writes the key afresh, but for edited and pinned rooms; or rerolls just `rooms` (optional). */
UC_API bool uc_dungeon_stock(UcDungeon *dungeon, UcRecipe *recipe, const char *rooms, GError **error);

/* Takes just the title and the measure of a square, where they are set. */
UC_API void uc_dungeon_relabel(UcDungeon *dungeon, const UcRecipe *recipe);

/* Adds a level below the last. */
UC_API bool uc_dungeon_extend(UcDungeon *dungeon, UcRecipe *recipe, GError **error);

UC_API bool uc_dungeon_pin(UcDungeon *dungeon, const char *rooms, bool pinned, GError **error);

/* Takes in the edits made to a Markdown key. Returns the numbers of the rooms that it changed, as "3, 9". */
UC_API char *uc_dungeon_read_key(UcDungeon *dungeon, const char *path, GError **error);

/* A saved file holds no log. This gets it back by rolling the recipe again, if that gives the same dungeon.
 */
UC_API void uc_dungeon_recover_log(UcDungeon *dungeon);

UC_API UcAudit uc_dungeon_audit(UcDungeon *dungeon);
UC_API char *uc_dungeon_audit_json(UcDungeon *dungeon);

/* A line for each kind of fault that the audit finds, naming the rooms or doors. */
UC_API GStrv uc_dungeon_faults(UcDungeon *dungeon);

/* An array of GBytes: one for a PDF, a saved file or a key, and otherwise one for each page or level. */
UC_API GPtrArray *uc_dungeon_print(UcDungeon *dungeon, UcPrinter *printer, UcFormat format, GError **error);

/* As uc_dungeon_print, for small maps of an array of UcDungeons with their seeds. */
UC_API GPtrArray *uc_contact_sheet_print(const GPtrArray *dungeons, UcPrinter *printer, UcFormat format,
                                         GError **error);

/* Draws the bare map of a level, counted from 1, fitted to that many user units from the origin of `cr`. */
UC_API bool uc_dungeon_draw(UcDungeon *dungeon, UcPrinter *printer, int32_t level, cairo_t *cr, double width,
                            double height, GError **error);

G_END_DECLS
