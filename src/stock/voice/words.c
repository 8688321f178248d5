/* What each {word} in a table stands for, and the grammar that makes it fit. */
#include "base/numeral.h"
#include "model/prose.h"
#include "stock/furnish.h"
#include "stock/voice/voice.h"

#include <string.h>

enum { LONGEST_JUMP_FEET = 15 };

static const char *const NUMBER_WORDS[] = {
    "no",       "one",     "two",     "three",     "four",     "five",     "six",
    "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
    "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"};

static bool takes_an(const char *noun)
{
    static const char *const SOUNDS_UNLIKE_SPELLING[] = {"unic", "unif", "use", "eu",  "ewe",
                                                         "one",  "hour", "hon", "heir"};
    noun += strspn(noun, "*");
    const bool has_vowel = *noun && strchr("aeiouAEIOU", *noun);
    for (size_t i = 0; i < G_N_ELEMENTS(SOUNDS_UNLIKE_SPELLING); i++) {
        const char *start = SOUNDS_UNLIKE_SPELLING[i];
        if (g_ascii_strncasecmp(noun, start, strlen(start)) == 0)
            return !has_vowel;
    }
    return has_vowel;
}

void words_append_count(GString *into, int32_t count, const char *noun)
{
    if (count == 1 && noun)
        g_string_append(into, takes_an(noun) ? "an" : "a");
    else if (count >= 0 && (size_t)count < G_N_ELEMENTS(NUMBER_WORDS))
        g_string_append(into, NUMBER_WORDS[count]);
    else
        words_append_number(into, count);
}

void words_append_number(GString *into, int64_t number)
{
    const gsize start = into->len;
    numeral_append(into, number);
    for (gsize end = into->len; end > start + 3; end -= 3)
        g_string_insert_c(into, (gssize)end - 3, ',');
}

char *words_capitalise(char *text)
{
    if (text) {
        char *first = text + strspn(text, "*");
        *first = g_ascii_toupper(*first);
    }
    return text;
}

char *words_unbold(char *text)
{
    char *kept = text;
    for (const char *at = text; at && *at; at++) {
        if (at[0] == '\\' && at[1])
            *kept++ = *at++;
        else if (at[0] == '*' && at[1] == '*' && at++)
            continue;
        *kept++ = *at;
    }
    if (kept)
        *kept = '\0';
    return text;
}

static void settle_articles(GString *text)
{
    for (const char *mark = text->str; (mark = strstr(mark, "/an "));) {
        const gssize place = mark - text->str;
        if (place > 0 && g_ascii_tolower(mark[-1]) == 'a')
            g_string_erase(text, place, takes_an(mark + 4) ? 2 : 3);
        mark = text->str + place + 1;
    }
}

static void convert_feet(GString *text)
{
    for (const char *unit = text->str; (unit = strstr(unit, " ft"));) {
        const char *start = unit;
        while (start > text->str && g_ascii_isdigit(start[-1]) && unit - start < 6)
            start--;
        const gssize place = start - text->str;
        if (start < unit && !g_ascii_isalpha(unit[3])) {
            const gint64 halves = MAX(1, (g_ascii_strtoll(start, NULL, 10) * 6 + 5) / 10);
            g_autofree char *metres = g_strdup_printf("%d%s m", (int)(halves / 2), halves % 2 ? ".5" : "");
            g_string_insert(g_string_erase(text, place, unit + 3 - start), place, metres);
            unit = text->str + place;
        }
        unit++;
    }
}

void words_polish(GString *text, SquareScale scale)
{
    settle_articles(text);
    if (scale == SQUARE_METRIC)
        convert_feet(text);
}

const char *lore_text(const Dungeon *dungeon, const char *word)
{
    EACH (const Lore, lore, dungeon->overview.lore)
        if (strcmp(lore->word, word) == 0)
            return lore->text;
    return NULL;
}

static bool append_plain(GString *into, const Cue *cue, const char *plain)
{
    g_autofree char *escaped = cue->plain ? NULL : prose_escape(plain);
    g_string_append(into, escaped ? escaped : plain ? plain : "");
    return true;
}

static bool append_citation(GString *into, Id area)
{
    g_string_append(numeral_append(g_string_append(into, "{#"), area), "}");
    return true;
}

/* One of the creature's own phrases that the key has not used, or else one from a table. */
static bool append_phrase(Site *site, const Cue *cue, GStrv phrases, const char *table, GString *into)
{
    const int32_t count = (int32_t)g_strv_length(phrases);
    const int32_t first = count ? random_below(&site->random, count) : 0;
    for (int32_t i = 0; i < count; i++)
        if (voice_claim(site->stocker->voice, phrases[(first + i) % count]))
            return append_plain(into, cue, phrases[(first + i) % count]);
    /* With no creature of its own, a row of that table cannot ask for another such phrase. */
    static const char *const MINDS[] = {"mindless", "animal", "cunning"};
    g_autofree char *name = g_strconcat("creatures/", MINDS[cue->creature->mind], "-", table, NULL);
    g_autofree char *phrase = say(site, (Cue){.table = name, .count = cue->count, .faction = cue->faction});
    g_string_append(into, phrase ? phrase : "");
    return true;
}

static bool fill_creature(Site *site, const Cue *cue, const char *word, GString *into)
{
    const Creature *creature = cue->creature;
    const char *name = cue->count == 1 ? creature->name : creature->plural;
    if (strcmp(word, "creatures") == 0) {
        words_append_count(into, cue->count, name);
        append_plain(g_string_append(into, " **"), cue, name);
        return g_string_append(into, "**");
    }
    if (strcmp(word, "creature") == 0)
        return append_plain(into, cue, name);
    if (strcmp(word, "habit") == 0)
        return append_phrase(site, cue, creature->habits, "habits", into);
    if (strcmp(word, "want") == 0)
        return append_phrase(site, cue, creature->wants, "wants", into);
    return strcmp(word, "sign") == 0 && append_phrase(site, cue, creature->signs, "signs", into);
}

static bool fill_faction(const Faction *faction, const Cue *cue, const char *word, GString *into)
{
    if (strcmp(word, "faction") == 0 || !*word)
        return append_plain(into, cue, faction->name);
    if (strcmp(word, "folk") == 0)
        return append_plain(into, cue, faction->creature);
    if (strcmp(word, "leader") == 0) {
        const char *leader = faction->leader ? faction->leader : "their leader";
        return g_string_append_len(into, leader, (gssize)strcspn(leader, ","));
    }
    return strcmp(word, "seat") == 0 && append_citation(into, faction->seat);
}

static bool append_room_name(GString *into, const Cue *cue, const Area *area)
{
    g_autofree char *name = prose_room_name(area);
    return append_plain(into, cue, name);
}

/* To the foot where a foot can decide a jump, and else to five. */
static bool append_chasm_width(GString *into, const Site *site)
{
    const int32_t feet_a_square = site->stocker->dungeon->square == SQUARE_10_FEET ? 10 : 5;
    const int32_t feet = MAX(1, (furnish_chasm_width(site->area) * feet_a_square + HALF_SQUARE) / SQUARE);
    return g_string_append(numeral_append(into, feet < LONGEST_JUMP_FEET ? feet : (feet + 2) / 5 * 5), " ft");
}

static bool fill_place(const Site *site, const Cue *cue, const char *word, GString *into)
{
    const Site *named = cue->there ? cue->there : site;
    if (strcmp(word, "goal") == 0)
        return append_citation(into, site->stocker->dungeon->overview.goal);
    if (strcmp(word, "here") == 0 && site->area)
        return append_citation(into, site->area->id);
    if (strcmp(word, "width") == 0 && site->area)
        return append_chasm_width(into, site);
    if (strcmp(word, "there") == 0 && cue->there)
        return append_citation(into, cue->there->area->id);
    return strcmp(word, "room") == 0 && named->area && append_room_name(into, cue, named->area);
}

static bool fill_word(Site *site, const Cue *cue, const char *word, GString *into)
{
    /* Only stocking cites rooms by their ids, so "{#1}" in a row is text. */
    if (*word == '#') {
        g_string_append_printf(into, cue->plain ? "{%s}" : "{\\%s}", word);
        return true;
    }
    const char *slash = strchr(word, '/');
    if (slash)
        return cue->count > 1 ? g_string_append(into, slash + 1)
                              : g_string_append_len(into, word, slash - word);
    for (const Word *given = cue->words; given && given->name; given++)
        if (strcmp(word, given->name) == 0)
            return g_string_append(into, given->text ? given->text : "");
    const char *lore = lore_text(site->stocker->dungeon, word);
    if (lore)
        return append_plain(into, cue, lore);
    if (cue->rival && g_str_has_prefix(word, "rival"))
        return fill_faction(cue->rival, cue, word + strlen("rival") + (word[strlen("rival")] == '-'), into);
    const Faction *faction = cue->faction ? cue->faction : site->faction;
    return (faction && *word && fill_faction(faction, cue, word, into)) || fill_place(site, cue, word, into)
           || (cue->creature && fill_creature(site, cue, word, into)) || rules_fill(site, word, into);
}

bool words_fill(Site *site, const Cue *cue, const char *word, GString *into)
{
    const gsize start = into->len;
    const bool opens_sentence = start >= 2 && into->str[start - 1] == ' ' && into->str[start - 2] == '.';
    if (!fill_word(site, cue, word, into))
        return false;
    if (opens_sentence)
        words_capitalise(into->str + start);
    return true;
}
