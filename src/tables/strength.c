/* Hit dice, challenge and rank, each worked out from the others where a list lacks it. */
#include "base/error.h"
#include "tables/creature.h"

#include <string.h>

enum { MOST_RANK = 20, MOST_NUMBER = 10000000, MOST_HIT_DICE = 1000, POINTS_A_DIE = 5, UNKNOWN = -1 };

/* The fifth edition's awards: for challenges 0, 1/8, 1/4 and 1/2, and then 1 to 30. */
static const int32_t AWARDS[] = {10,    25,    50,    100,    200,    450,    700,   1100,  1800,
                                 2300,  2900,  3900,  5000,   5900,   7200,   8400,  10000, 11500,
                                 13000, 15000, 18000, 20000,  22000,  25000,  33000, 41000, 50000,
                                 62000, 75000, 90000, 105000, 120000, 135000, 155000};
enum { AWARD_FOR_ONE = 4 };

static int32_t take_whole(const char **at)
{
    int32_t number = 0;
    for (; g_ascii_isdigit(**at); (*at)++)
        number = MIN((number * 10) + (**at - '0'), MOST_NUMBER);
    return number;
}

int32_t leading_number(const char *cell)
{
    int64_t number = take_whole(&cell);
    while (*cell && strchr(",.' ", *cell) && strspn(cell + 1, "0123456789") == 3) {
        cell++;
        const int32_t group = take_whole(&cell);
        number = MIN((number * 1000) + group, MOST_NUMBER);
    }
    return (int32_t)number;
}

static int32_t fraction_in_eighths(int32_t above, int32_t below)
{
    return above == 0 ? 0 : MAX(((above * EIGHTHS) + (below / 2)) / below, 1);
}

/* A spreadsheet turns 1/2 into "2-Jan" or "1/2/2024". */
static bool is_date(const char *cell)
{
    static const char *const MONTHS[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                         "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    const bool has_capital = strpbrk(cell, "JFMASOND");
    for (size_t i = 0; has_capital && i < G_N_ELEMENTS(MONTHS); i++)
        if (strstr(cell, MONTHS[i]))
            return true;
    if (cell[strspn(cell, "0123456789/-. :")] != '\0')
        return false;
    for (const char *at = cell; *at; at++)
        if (strspn(at, "0123456789") == 4 && strpbrk(cell, "/-"))
            return true;
    return false;
}

/* "4", "3+1*", "1 / 4", "0.25", "0,5", "½" or "2d8", in eighths. What is added to the dice is ignored. */
static int32_t read_eighths(const char *cell)
{
    static const char *const GLYPHS[] = {"⅛", "¼", "½"};
    if (!*cell)
        return UNKNOWN;
    const char *at = cell + strspn(cell, "'~ CRHDcrh");
    for (size_t i = 0; i < G_N_ELEMENTS(GLYPHS); i++)
        if (g_str_has_prefix(at, GLYPHS[i]))
            return 1 << i;
    if (is_date(cell) || !g_ascii_isdigit(at[*at == '.']))
        return UNKNOWN;
    const int32_t whole = take_whole(&at);
    if (whole > MOST_HIT_DICE)
        return UNKNOWN;
    if (*at == '.' || *at == ',') {
        int32_t thousandths = 0;
        for (int32_t place = 100; g_ascii_isdigit(*++at); place /= 10)
            thousandths += (*at - '0') * place;
        return g_ascii_tolower(*at) == 'e' ? UNKNOWN
                                           : fraction_in_eighths((whole * 1000) + thousandths, 1000);
    }
    at += strspn(at, " ");
    if (*at != '/')
        return whole * EIGHTHS;
    at += 1 + strspn(at + 1, " ");
    const int32_t below = take_whole(&at);
    /* "3/5/7" lists three sizes of creature. */
    return whole == 1 && below > 1 ? fraction_in_eighths(whole, below) : whole * EIGHTHS;
}

static int32_t read_hit_dice(const char *cell)
{
    const int32_t eighths = read_eighths(cell);
    if (eighths != UNKNOWN && (strstr(cell, "hp") || strstr(cell, "HP")) && !strchr(cell, '('))
        return MAX(eighths / POINTS_A_DIE, 1);
    return eighths == 0 ? 1 : eighths;
}

static int32_t challenge_of_award(int32_t experience)
{
    for (int32_t i = 0; i < (int32_t)G_N_ELEMENTS(AWARDS); i++)
        if (AWARDS[i] == experience)
            return i < AWARD_FOR_ONE ? (1 << i) / 2 : (i - AWARD_FOR_ONE + 1) * EIGHTHS;
    return UNKNOWN;
}

/* One die is a challenge of 1/4 and two are 1/2; from three dice on, the challenge is two less. */
static int32_t challenge_of_hit_dice(int32_t eighths)
{
    const int32_t dice = eighths / EIGHTHS;
    return dice < 3 ? 1 << dice : (dice - 2) * EIGHTHS;
}

static int32_t hit_dice_of_challenge(int32_t eighths)
{
    return eighths < EIGHTHS ? MAX(eighths * 4, 2) : eighths + (2 * EIGHTHS);
}

/* Each star marks a special ability, and two are worth a die. */
static int32_t count_stars(const char *hit_dice)
{
    int32_t stars = 0;
    for (const char *at = hit_dice; *at; at++)
        stars += *at == '*';
    return stars;
}

static bool fail_strength(const Cells *cells, GError **error)
{
    for (Column column = COLUMN_RANK; column <= COLUMN_HIT_POINTS; column++) {
        const char *cell = cells->in[column];
        if (*cell && is_date(cell))
            return fail(error, "its strength '%s' has been turned into a date; format the column as text",
                        cell);
        if (*cell)
            return fail(error,
                        "'%s' is not hit dice, a challenge, a level, hit points or a fifth-edition award",
                        cell);
    }
    return fail(error, "it has no hit dice, challenge, level or hit points");
}

bool creature_read_strength(Creature *creature, const Cells *cells, GError **error)
{
    creature->experience = leading_number(cells->in[COLUMN_EXPERIENCE]);
    creature->hit_points = leading_number(cells->in[COLUMN_HIT_POINTS]);
    const int32_t level = read_eighths(cells->in[COLUMN_RANK]);
    int32_t challenge = read_eighths(cells->in[COLUMN_CHALLENGE]);
    int32_t hit_dice = read_hit_dice(cells->in[COLUMN_HIT_DICE]);
    /* Experience and hit points stand in for a strength that is missing, never for one that is unreadable. */
    const bool is_stated = *cells->in[COLUMN_CHALLENGE] || *cells->in[COLUMN_HIT_DICE];
    if (is_stated && level == UNKNOWN && challenge == UNKNOWN && hit_dice == UNKNOWN)
        return fail_strength(cells, error);
    /* Beside a challenge, "2d8" is a fifth-edition roll for hit points, which is no measure of strength. */
    if (challenge != UNKNOWN && strchr(cells->in[COLUMN_HIT_DICE], 'd'))
        hit_dice = UNKNOWN;
    if (hit_dice != UNKNOWN)
        creature->hit_dice = g_strdup(cells->in[COLUMN_HIT_DICE]);
    else if (challenge == UNKNOWN && level != UNKNOWN)
        hit_dice = MAX(level, EIGHTHS / 2);
    else if (challenge == UNKNOWN)
        challenge = challenge_of_award(creature->experience);
    if (hit_dice == UNKNOWN && challenge == UNKNOWN && creature->hit_points > 0)
        hit_dice = MIN(creature->hit_points * EIGHTHS / POINTS_A_DIE, MOST_HIT_DICE * EIGHTHS);
    if (hit_dice == UNKNOWN && challenge == UNKNOWN)
        return fail_strength(cells, error);

    const int32_t worth =
        challenge != UNKNOWN ? challenge : hit_dice + (count_stars(cells->in[COLUMN_HIT_DICE]) * EIGHTHS / 2);
    creature->rank = CLAMP((level != UNKNOWN ? level : worth) / EIGHTHS, 1, MOST_RANK);
    creature->hit_dice_eighths = hit_dice != UNKNOWN ? hit_dice : hit_dice_of_challenge(challenge);
    creature->challenge_eighths = challenge != UNKNOWN ? challenge : challenge_of_hit_dice(worth);
    return true;
}
