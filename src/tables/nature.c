/* A creature's alignment, sort and mind: from its columns, or failing that from its name. */
#include "tables/creature.h"

#include <string.h>

enum { LEAST_TALKING_BEAST_SCORE = 10, LEAST_CUNNING_SCORE = 5, LEAST_ANIMAL_SCORE = 2 };

typedef struct {
    const char *tag;
    Mind mind;
    const char *words; /* each between spaces */
} Sort;

/* The first that fits decides the mind, so that a lizard man is no lizard. */
static const Sort SORTS[] = {
    {"undead", MIND_NONE, " skeleton zombie "},
    {"undead", MIND_CUNNING, " undead ghoul wight wraith mummy spectre specter vampire ghost lich "},
    {"construct", MIND_NONE, " construct golem statue automaton "},
    {"ooze", MIND_NONE, " ooze slime jelly pudding cube "},
    {"fungus", MIND_NONE, " fungus plant mould mold "},
    {"people", MIND_CUNNING,
     " people humanoid human demihuman demi man men folk dwarf elf gnome halfling goblin kobold orc bandit "
     "lycanthrope "},
    {"fey", MIND_CUNNING, " fey fairy faerie sprite pixie dryad "},
    {"fiend", MIND_CUNNING, " fiend demon devil "},
    {"elemental", MIND_CUNNING, " elemental "},
    {"dragon", MIND_CUNNING, " dragon "},
    {"vermin", MIND_ANIMAL,
     " vermin insect rat bat spider centipede beetle ant scorpion leech worm swarm bee wasp fly locust tick "
     "slug crab "},
    {"beast", MIND_ANIMAL,
     " beast animal ape bear boar cat dog horse lion lizard snake toad wolf crocodile hound panther tiger "
     "weasel frog eel shark octopus hawk eagle basilisk cockatrice hydra "},
};

/* Lower-case words, as written between spaces, commas and the like. One g_free frees them all. */
static GStrv split_words(const char *text, const char *breaks)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return cell_split(lower, breaks);
}

static bool any_among(GStrv words, const char *list)
{
    for (GStrv word = words; *word; word++)
        for (const char *at = list + 1; (at = strstr(at, *word)); at++)
            if (at[-1] == ' ' && at[strlen(*word)] == ' ')
                return true;
    return false;
}

/* Good counts as law and evil as chaos, since what matters in a dungeon is who can live with whom. */
static Alignment read_alignment(GStrv words)
{
    if (any_among(words, " non not "))
        return any_among(words, " good lawful ") ? ALIGNMENT_CHAOTIC : ALIGNMENT_NEUTRAL;
    const bool is_evil = any_among(words, " e evil le ne ce ");
    const bool is_good = any_among(words, " g good lg ng cg ");
    if (is_evil != is_good)
        return is_evil ? ALIGNMENT_CHAOTIC : ALIGNMENT_LAWFUL;
    const bool is_lawful = any_among(words, " l law lawful lawfull ln ");
    const bool is_chaotic = any_among(words, " c ch chaos chaotic cn ");
    if (is_lawful != is_chaotic)
        return is_lawful ? ALIGNMENT_LAWFUL : ALIGNMENT_CHAOTIC;
    return ALIGNMENT_NEUTRAL;
}

static const Sort *find_sort(const char *text)
{
    g_autofree GStrv words = split_words(text, " ,;/()-");
    for (size_t i = 0; i < G_N_ELEMENTS(SORTS); i++)
        if (any_among(words, SORTS[i].words))
            return &SORTS[i];
    return NULL;
}

static Mind read_mind(const char *cell)
{
    if (g_ascii_isdigit(*cell)) {
        const int32_t score = leading_number(cell);
        return score >= LEAST_CUNNING_SCORE  ? MIND_CUNNING
               : score >= LEAST_ANIMAL_SCORE ? MIND_ANIMAL
                                             : MIND_NONE;
    }
    g_autofree GStrv words = split_words(cell, " ,-()");
    if (!words[0] || any_among(words, " none non nil mindless "))
        return MIND_NONE;
    return any_among(words, " animal semi beast ") ? MIND_ANIMAL : MIND_CUNNING;
}

static const Sort *guess_sort(const Cells *cells)
{
    g_autofree char *kinds = g_strjoin(" ", cells->in[COLUMN_TYPE], cells->in[COLUMN_TAGS], NULL);
    const Sort *stated = find_sort(kinds);
    const Sort *named = find_sort(cells->in[COLUMN_NAME]);
    return !stated || (named && g_str_equal(named->tag, stated->tag)) ? named : stated;
}

static GStrv read_tags(const Cells *cells, const Sort *sort)
{
    g_autofree GStrv habitats = split_words(cells->in[COLUMN_HABITAT], " ,;/");
    g_autofree char *all =
        g_strjoin(" ", cells->in[COLUMN_TAGS], cells->in[COLUMN_TYPE], sort ? sort->tag : "",
                  any_among(habitats, " cave caves underdark underground ") ? "cave" : "",
                  any_among(habitats, " aquatic underwater ocean ") ? "aquatic" : "", NULL);
    return split_words(all, " ,;/()");
}

void creature_read_nature(Creature *creature, const Cells *cells)
{
    g_autofree GStrv leanings = split_words(cells->in[COLUMN_ALIGNMENT], " ,;/()-.");
    creature->alignment = read_alignment(leanings);
    const bool is_described = *cells->in[COLUMN_MIND] && *cells->in[COLUMN_TAGS] && !*cells->in[COLUMN_TYPE];
    const Sort *sort = is_described ? NULL : guess_sort(cells);
    creature->tags = read_tags(cells, sort);

    /* Old lists give animals the type "A". */
    const bool is_unaligned =
        any_among(leanings, " u unaligned ") || g_str_equal(cells->in[COLUMN_TYPE], "A");
    const Mind likely = sort ? sort->mind : is_unaligned ? MIND_ANIMAL : MIND_CUNNING;
    creature->mind = *cells->in[COLUMN_MIND] ? read_mind(cells->in[COLUMN_MIND]) : likely;
    /* The dullest beast still hunts and flees. */
    if (creature->mind == MIND_NONE && likely == MIND_ANIMAL && sort)
        creature->mind = MIND_ANIMAL;
    /* A hell hound is sharp for a hound, but it does not parley. */
    const Sort *named = sort && !g_str_equal(sort->tag, "people") ? find_sort(cells->in[COLUMN_NAME]) : NULL;
    if (named && named->mind == MIND_ANIMAL && creature->mind == MIND_CUNNING
        && !g_ascii_isalpha(*cells->in[COLUMN_MIND])
        && g_ascii_strtoll(cells->in[COLUMN_MIND], NULL, 10) < LEAST_TALKING_BEAST_SCORE)
        creature->mind = MIND_ANIMAL;
}
