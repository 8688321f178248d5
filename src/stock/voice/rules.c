/* Saves, checks and damage, in the terms of each rules system. */
#include "stock/voice/voice.h"

#include <string.h>

enum { SEVERITIES = SEVERITY_DEADLY + 1, TIERS = 4 };

/* In the 5e wording, "#" stands for the difficulty class. */
static const struct {
    const char *word;
    const char *by_system[3];
} TERMS[] = {
    {"dodge", {"test agility", "save", "make a DC # Dex save"}},
    {"resist", {"test endurance", "save vs poison", "make a DC # Con save"}},
    {"will", {"test will", "save vs spells", "make a DC # Wis save"}},
    {"brace", {"test strength", "save vs paralysis", "make a DC # Str save"}},
    {"force", {"a feat of strength", "an open-doors roll", "a DC # Strength check"}},
    {"knack", {"some skill", "a Dexterity check", "a DC # Dexterity check"}},

    {"boon", {"the upper hand", "+2", "advantage"}},
    {"bane", {"the worst of it", "-2", "disadvantage"}},
};

static const char *const WOUNDS[SEVERITIES] = {"a light wound", "a bad wound", "a grievous wound"};
static const int32_t DIFFICULTY_CLASSES[SEVERITIES] = {11, 13, 16};
static const int32_t FIFTH_EDITION_D10S[SEVERITIES][TIERS] = {{1, 2, 4, 10}, {2, 4, 10, 18}, {4, 10, 18, 24}};

static int32_t tier_of(int32_t danger)
{
    return (danger >= 5) + (danger >= 11) + (danger >= 17);
}

static void append_damage(GString *into, System system, Severity severity, int32_t danger)
{
    if (system == SYSTEM_NEUTRAL)
        g_string_append(into, WOUNDS[severity]);
    else if (system == SYSTEM_5E)
        g_string_append_printf(into, "%dd10 damage", FIFTH_EDITION_D10S[severity][tier_of(danger)]);
    else if (severity == SEVERITY_SETBACK)
        g_string_append_printf(into, "%dd4 damage", 1 + danger / 3);
    else
        g_string_append_printf(into, "%dd6 damage",
                               severity == SEVERITY_DEADLY ? 1 + danger : 1 + danger / 2);
}

bool rules_fill(const Site *site, const char *word, GString *into)
{
    const System system = site->stocker->dungeon->recipe.system;
    const int32_t danger = site->storey ? site->storey->danger : 1;
    /* Harm that comes round after round is the least kind. */
    if (strcmp(word, "damage") == 0 || strcmp(word, "graze") == 0) {
        append_damage(into, system, *word == 'g' ? SEVERITY_SETBACK : site->severity, danger);
        return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(TERMS); i++) {
        if (strcmp(word, TERMS[i].word) != 0)
            continue;
        const char *term = TERMS[i].by_system[system];
        const size_t before = strcspn(term, "#");
        g_string_append_len(into, term, (gssize)before);
        if (term[before])
            g_string_append_printf(into, "%d%s", DIFFICULTY_CLASSES[site->severity] + tier_of(danger) * 2 / 3,
                                   term + before + 1);
        return true;
    }
    return false;
}
