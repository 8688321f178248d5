/* One line for each creature in the key, in the form of the recipe's rules system. */
#include "model/prose.h"
#include "stock/overview/overview.h"
#include "stock/voice/voice.h"

#include <string.h>

/* Descending armour class 9 is ascending 10. */
enum { UNARMOURED = 10, ARMOUR_CLASSES_SUM = 19 };

static void append_figure(GString *line, const char *label, const char *plain)
{
    if (!plain || !*plain)
        return;
    g_autofree char *text = prose_escape(plain);
    g_string_append_printf(line, "%s%s%s", line->len ? ", " : "", label, text);
}

static void append_number(GString *line, const char *label, int32_t number)
{
    if (number > 0)
        g_string_append_printf(line, "%s%s%d", line->len ? ", " : "", label, number);
}

static char *eighths_as_text(int32_t eighths)
{
    if (eighths >= EIGHTHS || eighths <= 0)
        return g_strdup_printf("%d", MAX(0, eighths) / EIGHTHS);
    return g_strdup_printf("1/%d", EIGHTHS / eighths);
}

static const char *movement_of(const Creature *creature)
{
    const char *movement = creature->movement;
    return movement && g_ascii_strncasecmp(movement, "walk ", strlen("walk ")) == 0
               ? movement + strlen("walk ")
               : movement;
}

/* Some lists give only the dice. */
static void append_attack(GString *line, const Creature *creature)
{
    const char *attack = creature->attack;
    append_figure(
        line, attack && !attack[strspn(attack, "0123456789d+-/ ")] && strpbrk(attack, "d-") ? "damage " : "",
        attack);
}

static int32_t attack_bonus(const Creature *creature)
{
    return 4 + creature->challenge_eighths / EIGHTHS / 2 - (creature->challenge_eighths < 2);
}

static void append_old_school(GString *line, const Creature *creature)
{
    static const char *const ALIGNMENTS[] = {"lawful", "neutral", "chaotic"};
    g_autofree char *hit_dice = eighths_as_text(creature->hit_dice_eighths);
    const char *written = creature->hit_dice ? creature->hit_dice : hit_dice;
    /* Stars that close a figure, as in "3+1**", cannot open emphasis, and read better bare. */
    const char *stars = written + strspn(written, "0123456789+-/d");
    if (stars > written && !stars[strspn(stars, "*")])
        g_string_append_printf(line, "HD %s", written);
    else
        append_figure(line, "HD ", written);
    append_number(line, "hp ",
                  creature->hit_points ? creature->hit_points
                                       : MAX(1, creature->hit_dice_eighths * 9 / 2 / EIGHTHS));
    append_figure(line, "AC ", creature->armour);
    append_figure(line, "move ", movement_of(creature));
    append_attack(line, creature);
    append_number(line, "morale ", creature->morale);
    append_figure(line, "", ALIGNMENTS[creature->alignment]);
}

static bool is_descending(const char *armour)
{
    char *end = NULL;
    const gint64 figure = armour ? g_ascii_strtoll(armour, &end, 10) : 0;
    return armour && end != armour && figure < UNARMOURED && figure > -UNARMOURED;
}

/* The creature's weapon, with the damage that its challenge calls for, spread over up to three blows. */
static void append_blows(GString *line, const Creature *creature)
{
    const int32_t challenge = creature->challenge_eighths / EIGHTHS;
    const int32_t blows = 1 + (challenge >= 2) + (challenge >= 8);
    const int32_t bonus = 1 + MIN(creature->challenge_eighths / 2, 2 + challenge / 4);
    const int32_t each = (challenge ? 6 + 6 * challenge : 4 + creature->challenge_eighths / 2) / blows;
    g_autofree char *weapon =
        creature->attack ? g_strndup(creature->attack, strcspn(creature->attack, "0123456789,")) : NULL;
    append_figure(line,
                  blows == 1   ? ""
                  : blows == 2 ? "2 × "
                               : "3 × ",
                  weapon && *g_strstrip(weapon) ? weapon : "attack");
    g_string_append_printf(line, " %+d (%dd6+%d)", attack_bonus(creature),
                           MAX(1, ((each - bonus) * 2 + 3) / 7), bonus);
}

/* A list made for the older game has hit points and damage on another scale, so these come from the
 * challenge. */
static void append_fifth_edition(GString *line, const Creature *creature)
{
    const int32_t eighths = creature->challenge_eighths;
    const int32_t challenge = eighths / EIGHTHS;
    const int32_t usual_hit_points = challenge ? 14 + 15 * challenge : 4 + 4 * eighths;
    g_autofree char *rating = eighths_as_text(eighths);
    const bool is_older = creature->hit_dice && !strchr(creature->hit_dice, 'd');
    append_figure(line, "CR ", rating);
    if (is_older && is_descending(creature->armour))
        append_number(line, "AC ", ARMOUR_CLASSES_SUM - (int32_t)g_ascii_strtoll(creature->armour, NULL, 10));
    else
        append_figure(line, "AC ", creature->armour);
    append_number(line, "hp ", creature->hit_points && !is_older ? creature->hit_points : usual_hit_points);
    /* An older list gives "90 (30)": feet a turn, and then feet a round. */
    const char *a_round = is_older && creature->movement ? strchr(creature->movement, '(') : NULL;
    if (a_round && g_ascii_isdigit(a_round[1]))
        append_number(line, "speed ", (int32_t)MIN(g_ascii_strtoll(a_round + 1, NULL, 10), INT16_MAX));
    else
        append_figure(line, "speed ", movement_of(creature));
    if (creature->attack && !is_older) {
        append_number(line, "attack +", attack_bonus(creature));
        append_attack(line, creature);
    } else {
        append_blows(line, creature);
    }
    if (creature->special)
        append_number(line, "save DC ", 11 + challenge / 2);
}

static void append_in_words(GString *line, const Creature *creature, int32_t party_level)
{
    static const char *const MINDS[] = {"mindless", "an animal", "can be talked to"};
    const int32_t above = creature->rank - party_level;
    g_string_append(line, above >= 4   ? "far too strong to fight"
                          : above >= 2 ? "a match for the whole party"
                          : above >= -party_level / 4 && creature->hit_dice_eighths >= EIGHTHS
                              ? "a match for one adventurer"
                              : "weak alone");
    append_figure(line, "", MINDS[creature->mind]);
    if (creature->morale)
        append_figure(line, "",
                      creature->morale >= 11  ? "never flees"
                      : creature->morale >= 8 ? "steady"
                                              : "quick to flee");
}

static bool has_a_leader(const Dungeon *dungeon, const Creature *creature)
{
    EACH (const Faction, faction, dungeon->overview.factions)
        if (g_strcmp0(faction->species, creature->name) == 0)
            return true;
    return false;
}

static char *word_stat_line(const Dungeon *dungeon, const Creature *creature)
{
    GString *line = g_string_new(NULL);
    if (dungeon->recipe.system == SYSTEM_OSR)
        append_old_school(line, creature);
    else if (dungeon->recipe.system == SYSTEM_5E)
        append_fifth_edition(line, creature);
    else
        append_in_words(line, creature, dungeon->recipe.party_level);
    g_autofree char *special = prose_escape(creature->special);
    g_string_append_printf(line, "%s%s%s", *special ? "; " : "", special,
                           g_str_has_suffix(special, ".") ? "" : ".");
    if (has_a_leader(dungeon, creature))
        g_string_append(line, dungeon->recipe.system == SYSTEM_OSR  ? " Leader: +2 HD."
                              : dungeon->recipe.system == SYSTEM_5E ? " Leader: double hp."
                                                                    : " The leader is twice as tough.");
    g_string_replace(line, " feet", " ft", 0);
    words_polish(line, dungeon->square);
    return g_string_free(line, FALSE);
}

static int compare_lines(const void *a, const void *b)
{
    return g_ascii_strcasecmp((*(const StatLine *const *)a)->creature,
                              (*(const StatLine *const *)b)->creature);
}

static GHashTable *creatures_in_key(const Dungeon *dungeon, GPtrArray *in_order)
{
    GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (const Area, area, dungeon->areas)
        EACH (const Detail, detail, area->entry.details)
            if (detail->creature && g_hash_table_add(names, detail->creature))
                g_ptr_array_add(in_order, detail->creature);
    return names;
}

void stat_lines_write(Stocker *stocker, bool afresh)
{
    GPtrArray *lines = stocker->dungeon->overview.stat_lines;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GHashTable) lacking = creatures_in_key(stocker->dungeon, names);
    for (guint i = lines->len; i-- > 0;) {
        const StatLine *line = lines->pdata[i];
        const Creature *creature = stocker_creature(stocker, line->creature);
        const bool can_be_redone = creature && !g_ptr_array_find(stocker->stand_ins, creature, NULL);
        if ((afresh && can_be_redone) || !line->creature || !g_hash_table_remove(lacking, line->creature))
            g_ptr_array_remove_index(lines, i);
    }
    EACH (const char, name, names) {
        const Creature *creature = stocker_creature(stocker, name);
        if (!creature || !g_hash_table_contains(lacking, name))
            continue;
        StatLine *line = g_new(StatLine, 1);
        *line = (StatLine){g_strdup(name), word_stat_line(stocker->dungeon, creature)};
        g_ptr_array_add(lines, line);
    }
    g_ptr_array_sort(lines, compare_lines);
}
