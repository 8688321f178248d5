#include "tables/columns.h"

#include "base/error.h"
#include "base/names.h"

#include <string.h>

enum {
    MOST_TITLE_ROWS = 30,
    MOST_COLUMNS = 500,
    MOST_SPELLINGS = 11,
    LETTERS_A_SLIP = 6,
    COLUMNS_NAMED = 12,
    NO_MATCH = 1000
};

/* The likeliest spelling first, without case, spaces or punctuation. */
static const char *const SPELLINGS[COLUMN_COUNT][MOST_SPELLINGS] = {
    [COLUMN_NAME] = {"name", "monstername", "creaturename", "monster", "creature", "monsters", "creatures",
                     "names", "enemy"},
    [COLUMN_PLURAL] = {"plural", "pluralname"},
    [COLUMN_RANK] = {"rank", "level", "lvl", "lv", "partylevel", "dungeonlevel", "monsterlevel"},
    [COLUMN_HIT_DICE] = {"hd", "hitdice", "hitdie", "hdice"},
    [COLUMN_CHALLENGE] = {"cr", "challenge", "challengerating"},
    [COLUMN_EXPERIENCE] = {"xp", "xpvalue", "exp", "experience", "experiencepoints"},
    [COLUMN_HIT_POINTS] = {"hp", "hitpoints", "hpavg", "avghp", "averagehp", "health"},
    [COLUMN_ARMOUR] = {"ac", "armourclass", "armorclass", "aac", "armour", "armor"},
    [COLUMN_MOVEMENT] = {"move", "movement", "mv", "speed", "speeds"},
    [COLUMN_ATTACK] = {"attack", "attacks", "atk", "att", "attack1name"},
    [COLUMN_DAMAGE] = {"damage", "dmg", "dam", "attack1damage"},
    [COLUMN_SPECIAL] = {"special", "specials", "specialabilities", "abilities", "traits", "feats"},
    [COLUMN_MORALE] = {"morale", "ml"},
    [COLUMN_APPEARING] = {"appearing", "noappearing", "numberappearing", "numappearing", "na", "noapp",
                          "noenc", "number", "groupsize", "quantity"},
    [COLUMN_ALIGNMENT] = {"alignment", "alignments", "align", "al"},
    [COLUMN_MIND] = {"mind", "intelligence", "int"},
    [COLUMN_TAGS] = {"tags", "tag", "themes"},
    [COLUMN_TYPE] = {"type", "creaturetype", "monstertype", "kind", "category"},
    [COLUMN_HABITAT] = {"habitat", "environment", "terrain", "env"},
    [COLUMN_HABITS] = {"habits", "habit", "activity", "activities"},
    [COLUMN_WANTS] = {"wants", "want", "motive", "motivation"},
    [COLUMN_SIGNS] = {"signs", "traces", "spoor"},
};

static const char *const BLANKS[] = {"-",    "--",  "–",  "—",    "?",    "nil",
                                     "none", "n/a", "na", "null", "#n/a", NULL};

/* "HP (Avg)" gives "hp". */
static char *bare_header(const char *header)
{
    GString *bare = g_string_new(NULL);
    for (const char *at = header; *at && !strchr("([", *at); at++)
        if (g_ascii_isalnum(*at))
            g_string_append_c(bare, g_ascii_tolower(*at));
    return g_string_free(bare, FALSE);
}

/* Lower is better: any exact spelling beats one with a slip in it. */
static int32_t mismatch(const char *bare, Column column)
{
    const int32_t exact = name_index(bare, SPELLINGS[column]);
    if (exact >= 0)
        return exact;
    const size_t length = strlen(bare);
    for (const char *const *spelling = SPELLINGS[column]; *spelling && length > LETTERS_A_SLIP; spelling++)
        if (bare[0] == **spelling && !strpbrk(*spelling, "1") && name_distance(bare, *spelling) <= 1)
            return MOST_SPELLINGS;
    return NO_MATCH;
}

/* Returns how many columns it recognised. */
static int32_t match_header(const SheetRow *row, Columns *columns)
{
    int32_t best[COLUMN_COUNT];
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        best[column] = NO_MATCH;
        columns->position[column] = -1;
    }
    int32_t recognised = 0;
    for (int32_t position = 0; position < MIN(row->count, MOST_COLUMNS); position++) {
        g_autofree char *bare = bare_header(row->cells[position]);
        for (Column column = 0; column < COLUMN_COUNT; column++) {
            const int32_t found = mismatch(bare, column);
            if (found >= best[column])
                continue;
            recognised += best[column] == NO_MATCH;
            best[column] = found;
            columns->position[column] = position;
        }
    }
    return recognised;
}

static bool has_strength(const Columns *columns)
{
    for (Column column = COLUMN_RANK; column <= COLUMN_HIT_POINTS; column++)
        if (columns->position[column] >= 0)
            return true;
    return false;
}

static bool fail_header(const SheetRow *row, const char *path, GError **error)
{
    Columns columns;
    match_header(row, &columns);
    g_autoptr(GString) found = g_string_new(NULL);
    for (int32_t i = 0; i < MIN(row->count, COLUMNS_NAMED); i++) {
        g_autofree char *cell = g_utf8_substring(row->cells[i], 0, MIN(g_utf8_strlen(row->cells[i], -1), 30));
        g_string_append_printf(found, "%s'%s'", i ? ", " : "", cell);
    }
    const bool lacks_name = columns.position[COLUMN_NAME] < 0;
    const bool lacks_strength = !has_strength(&columns);
    return fail(error, "%s:%d: wanted a header with %s%s%s, but found the columns %s%s", path, row->line,
                lacks_name ? "a name (Name, Monster or Creature)" : "",
                lacks_name && lacks_strength ? " and " : "",
                lacks_strength ? "a strength (HD, CR, Level, HP or XP)" : "", found->str,
                row->count > COLUMNS_NAMED ? " and more" : "");
}

bool columns_find(const GArray *rows, const char *path, Columns *columns, GError **error)
{
    const SheetRow *likeliest = NULL;
    int32_t most_recognised = -1;
    for (guint i = 0; i < MIN(rows->len, MOST_TITLE_ROWS); i++) {
        const SheetRow *row = &g_array_index(rows, SheetRow, i);
        const int32_t recognised = match_header(row, columns);
        columns->header = i;
        if (columns->position[COLUMN_NAME] >= 0 && has_strength(columns))
            return true;
        /* One familiar word may be chance, and a lone cell is a title. */
        const int32_t likeness = recognised > 1 ? recognised : row->count > 1;
        if (likeness > most_recognised) {
            likeliest = row;
            most_recognised = likeness;
        }
    }
    return likeliest ? fail_header(likeliest, path, error) : fail(error, "%s is empty", path);
}

Cells columns_read(const Columns *columns, const SheetRow *row)
{
    Cells cells;
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        const char *cell = sheet_cell(row, columns->position[column]);
        cells.in[column] = column != COLUMN_MIND && name_index(cell, BLANKS) >= 0 ? "" : cell;
    }
    return cells;
}
