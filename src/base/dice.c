#include "base/dice.h"

#include "base/error.h"
#include "base/limit.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TOTAL = 1000000000, PERCENTILE_SIDES = 100 };

size_t dash_length(const char *text)
{
    static const char *const DASHES[] = {"-", "‐", "‑", "‒", "–", "—", "−"};
    for (size_t i = 0; i < G_N_ELEMENTS(DASHES); i++)
        if (text[0] == DASHES[i][0] && g_str_has_prefix(text, DASHES[i]))
            return strlen(DASHES[i]);
    return 0;
}

static bool advance(const char **at, size_t length)
{
    *at += length;
    *at += strspn(*at, " \t");
    return length > 0;
}

static bool take(const char **at, const char *symbol)
{
    const size_t length = strlen(symbol);
    return g_ascii_strncasecmp(*at, symbol, length) == 0 && advance(at, length);
}

static bool take_dash(const char **at)
{
    return advance(at, dash_length(*at));
}

/* Stops growing just past MOST_TOTAL, so that a huge number is refused and never wraps. */
static bool take_number(const char **at, int32_t *number)
{
    int64_t value = 0;
    const char *next = *at;
    for (; g_ascii_isdigit(*next); next++) {
        value = MIN((value * 10) + (*next - '0'), MOST_TOTAL + 1);
        if (next[1] == ',' && strspn(next + 2, "0123456789") == 3)
            next++;
    }
    if (next > *at)
        *number = (int32_t)value;
    return advance(at, (size_t)(next - *at));
}

Dice dice_from_range(int32_t least, int32_t most)
{
    if (least == most)
        return (Dice){.multiplier = 1, .bonus = least};
    static const int32_t USUAL_SIDES[] = {4, 6, 8, 10, 12, 20};
    for (size_t i = 0; i < G_N_ELEMENTS(USUAL_SIDES); i++)
        if (least <= PERCENTILE_SIDES && least * USUAL_SIDES[i] == most)
            return (Dice){least, USUAL_SIDES[i], 1, 0};
    return (Dice){1, most - least + 1, 1, least - 1};
}

static bool read_sides_and_modifiers(const char **at, Dice *dice)
{
    if (take(at, "%") || take(at, "00"))
        dice->sides = PERCENTILE_SIDES;
    else if (!take_number(at, &dice->sides))
        return false;
    if ((take(at, "x") || take(at, "*") || take(at, "×")) && !take_number(at, &dice->multiplier))
        return false;
    const bool subtracts = take_dash(at);
    if ((subtracts || take(at, "+")) && !take_number(at, &dice->bonus))
        return false;
    dice->bonus *= subtracts ? -1 : 1;
    return dice->count > 0 && dice->sides > 0 && dice->multiplier > 0;
}

static bool read_dice(const char *at, Dice *dice)
{
    advance(&at, 0);
    *dice = (Dice){.count = 1, .multiplier = 1};
    const bool counted = take_number(&at, &dice->count);
    if (take(&at, "d"))
        return read_sides_and_modifiers(&at, dice) && !*at;
    int32_t most = dice->count;
    if (!counted || (take_dash(&at) && !take_number(&at, &most)) || most < dice->count)
        return false;
    *dice = dice_from_range(dice->count, most);
    return !*at;
}

bool dice_parse(const char *text, Dice *dice, GError **error)
{
    Dice read;
    if (!read_dice(text, &read))
        return fail(error, "'%.60s' is not dice such as 3d6, d%%, 2d10x100, 1d4+1 or 2-8", text);
    if (read.count > LIMIT_DICE)
        return fail(error, "'%.60s' is past the limit of %d dice a roll", text, LIMIT_DICE);
    const int64_t pips = (int64_t)read.count * read.sides;
    if (pips > MOST_TOTAL || (pips * read.multiplier) + abs(read.bonus) > MOST_TOTAL)
        return fail(error, "'%.60s' is past the limit of %d for a roll's total", text, MOST_TOTAL);
    *dice = read;
    return true;
}

int32_t dice_roll(Dice dice, Random *random)
{
    int32_t pips = 0;
    for (int32_t i = 0; i < dice.count; i++)
        pips += random_between(random, 1, dice.sides);
    return (pips * dice.multiplier) + dice.bonus;
}

int32_t dice_least(Dice dice)
{
    return (dice.count * dice.multiplier) + dice.bonus;
}

int32_t dice_most(Dice dice)
{
    return (dice.count * dice.sides * dice.multiplier) + dice.bonus;
}

char *dice_to_text(Dice dice)
{
    if (dice.count == 0)
        return g_strdup_printf("%d", dice.bonus);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%dd%d", dice.count, dice.sides);
    if (dice.multiplier != 1)
        g_string_append_printf(text, "x%d", dice.multiplier);
    if (dice.bonus != 0)
        g_string_append_printf(text, "%+d", dice.bonus);
    return g_string_free(text, FALSE);
}
