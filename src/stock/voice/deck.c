/* Choosing a row that suits a place, and remembering what has been said. */
#include "base/names.h"
#include "stock/voice/voice.h"

#include <string.h>

enum {
    QUICK_TRIES = 8,
    LEAST_MIGHTY_RANK = 8,
    LEAST_TELLING_BYTES = 18,
    MOST_REMEMBERED_BYTES = 200000,
    NO_PROP = -1
};

static const char *const TRAIT_TAGS[] = {
    "small",    "roomy",    "large",  "modest",   "round",   "long",   "built", "cave", "room",   "passage",
    "entrance", "near",     "deep",   "dead-end", "through", "goal",   "dry",   "wet",  "vacant", "held",
    "wild",     "mindless", "animal", "cunning",  "lowly",   "mighty", "one",   "many", "key",    NULL};

static const struct {
    const char *word;
    Trait trait;
} WORD_TRAITS[] = {{"{faction}", TRAIT_NAMES_FACTION},  {"{folk}", TRAIT_NAMES_FACTION},
                   {"{leader}", TRAIT_NAMES_FACTION},   {"{seat}", TRAIT_NAMES_FACTION},
                   {"{rival", TRAIT_NAMES_RIVAL},       {"{goal}", TRAIT_NAMES_GOAL},
                   {"{creature", TRAIT_NAMES_CREATURE}, {"{habit}", TRAIT_NAMES_CREATURE},
                   {"{want}", TRAIT_NAMES_CREATURE},    {"{sign}", TRAIT_NAMES_CREATURE}};

/* A row, with its tags read when it first comes up. */
typedef struct {
    bool is_read, is_used;
    int8_t needs, adds; /* PropKind, or NO_PROP */
    Traits traits;
} Card;

struct Voice {
    GHashTable *tables; /* by the name in a cue */
    GHashTable *decks;  /* a Table to its Cards */
    GHashTable *said;   /* hashes of phrases */
    GString *printed;   /* the part of the key that is being kept */
    const TableRow *prop_names[PROP_KINDS];
    const Table *prop_table;
};

/* What a row is judged against. */
typedef struct {
    Site *site;
    const Cue *cue;
    const Table *table;
    Card *cards;
    Traits traits;
} Deal;

Voice *voice_new(void)
{
    Voice *voice = g_new0(Voice, 1);
    voice->tables = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    voice->decks = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    voice->said = g_hash_table_new(NULL, NULL);
    voice->printed = g_string_new(NULL);
    return voice;
}

void voice_free(Voice *voice)
{
    g_hash_table_unref(voice->tables);
    g_hash_table_unref(voice->decks);
    g_hash_table_unref(voice->said);
    g_string_free(voice->printed, TRUE);
    g_free(voice);
}

void voice_remember(Voice *voice, const char *text)
{
    if (text && voice->printed->len < MOST_REMEMBERED_BYTES)
        g_string_append_c(g_string_append(voice->printed, text), '\n');
}

static void *label_hash(const char *label, size_t length)
{
    g_autofree char *lower = g_ascii_strdown(label, (gssize)length);
    return GUINT_TO_POINTER((guint)hash_text(1, lower));
}

void voice_remember_label(Voice *voice, const char *label)
{
    if (label)
        g_hash_table_add(voice->said, label_hash(label, strlen(label)));
}

bool voice_claim(Voice *voice, const char *phrase)
{
    return g_hash_table_add(voice->said, GUINT_TO_POINTER((guint)hash_text(0, phrase)))
           && !strstr(voice->printed->str, phrase);
}

static char *full_name(const Stocker *stocker, const char *name)
{
    if (strchr(name, '/'))
        return g_strdup(name);
    g_autofree char *own = g_strconcat("themes/", stocker->dungeon->overview.theme, "/", name, NULL);
    return tables_has(stocker->sources->tables, own) ? g_steal_pointer(&own)
                                                     : g_strconcat("themes/general/", name, NULL);
}

const Table *voice_table(Stocker *stocker, const char *name)
{
    if (stocker->error)
        return NULL;
    const Table *table = g_hash_table_lookup(stocker->voice->tables, name);
    if (table)
        return table;
    g_autofree char *full = full_name(stocker, name);
    table = tables_get(stocker->sources->tables, full, &stocker->error);
    g_hash_table_insert(stocker->voice->tables, g_strdup(name), (void *)table);
    return table;
}

static bool list_holds(const char *list, const char *item)
{
    g_auto(GStrv) items = g_strsplit(list, ",", -1);
    return name_index(item, (const char *const *)items) >= 0;
}

static int8_t tagged_prop(const TableRow *row, const char *tag)
{
    const char *name = table_row_tag(row, tag);
    return (int8_t)(name ? name_index(name, PROP_NAMES) : NO_PROP);
}

static Traits traits_asked(const Dungeon *dungeon, const TableRow *row)
{
    Traits traits = 0;
    for (GStrv tag = row->tags; *tag; tag++) {
        const int32_t trait = strchr(*tag, '=') ? -1 : name_index(*tag, TRAIT_TAGS);
        traits |= trait < 0 ? 0 : trait_bit((Trait)trait);
    }
    for (const char *word = row->text; (word = strchr(word, '{')); word++)
        for (size_t i = 0; i < G_N_ELEMENTS(WORD_TRAITS); i++)
            if (word[1] == WORD_TRAITS[i].word[1] && g_str_has_prefix(word, WORD_TRAITS[i].word))
                traits |= trait_bit(WORD_TRAITS[i].trait);
    if (table_row_tag(row, "flood") || table_row_tag(row, "cross"))
        traits |= trait_bit(TRAIT_UNFURNISHED);
    const char *themes = table_row_tag(row, "theme");
    const char *falls = table_row_tag(row, "fall");
    const char *fall = falls ? lore_text(dungeon, "fall") : NULL;
    if ((themes && !list_holds(themes, dungeon->overview.theme)) || (fall && !list_holds(falls, fall)))
        traits |= trait_bit(TRAIT_NEVER);
    return traits;
}

/* A row is known in print by any long stretch of it that has no choice or word in it. */
static bool is_in_print(const Voice *voice, const char *text)
{
    const GString *printed = voice->printed;
    if (printed->len && g_hash_table_contains(voice->said, label_hash(text, strcspn(text, ":"))))
        return true;
    for (const char *at = text; printed->len && *at;) {
        const size_t length = strcspn(at, "[]{}|>&*:");
        if (length >= LEAST_TELLING_BYTES && memmem(printed->str, printed->len, at + 2, length - 3))
            return true;
        at += length + (at[length] != '\0');
    }
    return false;
}

static Card *card_at(const Deal *deal, guint index)
{
    Card *card = &deal->cards[index];
    if (card->is_read)
        return card;
    const Stocker *stocker = deal->site->stocker;
    const TableRow *row = &g_array_index(deal->table->rows, TableRow, index);
    *card = (Card){.is_read = true,
                   .is_used = is_in_print(stocker->voice, row->text),
                   .needs = tagged_prop(row, "needs"),
                   .adds = tagged_prop(row, "adds"),
                   .traits = traits_asked(stocker->dungeon, row)};
    return card;
}

static bool prop_is_free(const Site *site, int8_t kind, int32_t least, int32_t most)
{
    if (kind == NO_PROP)
        return true;
    const int32_t count = site->open ? site_count_props(site, (PropKind)kind) : -1;
    return count >= least && count <= most && site->mentions[kind] == MENTION_NONE;
}

static bool suits(const Deal *deal, guint index)
{
    const TableRow *row = &g_array_index(deal->table->rows, TableRow, index);
    if (deal->cue->tag && !table_row_tag(row, deal->cue->tag))
        return false;
    const Card *card = card_at(deal, index);
    return !(card->traits & ~deal->traits) && prop_is_free(deal->site, card->needs, 1, INT32_MAX)
           && prop_is_free(deal->site, card->adds, 0, 1);
}

static Traits traits_at_hand(const Site *site, const Cue *cue)
{
    Traits traits = site->traits | cue->traits | trait_bit(cue->count > 1 ? TRAIT_MANY : TRAIT_ONE);
    if (site->area) {
        traits |= trait_bit(site_has_terrain(site, TERRAIN_WATER) ? TRAIT_WET : TRAIT_DRY);
        traits |= trait_bit(site->area->entry.faction ? TRAIT_HELD : TRAIT_WILD);
        traits |= contents_are_alive(site->area->entry.contents) ? 0 : trait_bit(TRAIT_VACANT);
    }
    if (cue->creature) {
        const bool is_mighty =
            cue->creature->rank >= LEAST_MIGHTY_RANK
            || (creature_has_tag(cue->creature, "undead") && cue->creature->mind == MIND_CUNNING
                && cue->creature->rank >= LEAST_MIGHTY_RANK / 2);
        traits |= trait_bit(TRAIT_NAMES_CREATURE) | trait_bit((Trait)(TRAIT_MINDLESS + cue->creature->mind))
                  | trait_bit(is_mighty ? TRAIT_MIGHTY : TRAIT_LOWLY);
    }
    if (cue->faction || site->faction)
        traits |= trait_bit(TRAIT_NAMES_FACTION);
    if (cue->rival)
        traits |= trait_bit(TRAIT_NAMES_RIVAL);
    if (site->role == ROLE_GOAL)
        return traits | trait_bit(TRAIT_GOAL);
    /* Those on other levels know nothing of it. */
    const Site *goal = stocker_site(site->stocker, site->stocker->dungeon->overview.goal);
    const Storey *storey = site->storey || !cue->there ? site->storey : cue->there->storey;
    return traits | (goal && (!storey || storey == goal->storey) ? trait_bit(TRAIT_NAMES_GOAL) : 0);
}

static const TableRow *take(const Deal *deal, guint index)
{
    deal->cards[index].is_used = true;
    return &g_array_index(deal->table->rows, TableRow, index);
}

/* Looks through the whole table. With `reshuffle`, the rows that suit go back into the deck first. */
static const TableRow *deal_slowly(const Deal *deal, bool reshuffle)
{
    int32_t total = 0;
    guint chosen = 0;
    EACH_VALUE (const TableRow, row, deal->table->rows) {
        if ((deal->cards[row_index].is_used && !reshuffle) || !suits(deal, row_index))
            continue;
        deal->cards[row_index].is_used &= !reshuffle;
        const int32_t weight = deal->cards[row_index].is_used ? 0 : table_row_weight(deal->table, row);
        total += weight;
        if (weight && random_below(&deal->site->random, total) < weight)
            chosen = row_index;
    }
    return total ? take(deal, chosen) : NULL;
}

const TableRow *deal_row(Site *site, const Cue *cue, const Table *table)
{
    GHashTable *decks = site->stocker->voice->decks;
    Deal deal = {site, cue, table, g_hash_table_lookup(decks, table), traits_at_hand(site, cue)};
    if (!deal.cards) {
        deal.cards = g_new0(Card, table->rows->len);
        g_hash_table_insert(decks, (void *)table, deal.cards);
    }
    for (int32_t i = 0; i < QUICK_TRIES; i++) {
        const guint index =
            (guint)(table_roll(table, &site->random, NULL) - (const TableRow *)table->rows->data);
        if (!deal.cards[index].is_used && suits(&deal, index) && !deal.cards[index].is_used)
            return take(&deal, index);
    }
    const TableRow *row = deal_slowly(&deal, false);
    return row || cue->fresh_only ? row : deal_slowly(&deal, true);
}

static const TableRow *prop_name_row(Stocker *stocker, PropKind kind)
{
    Voice *voice = stocker->voice;
    if (!voice->prop_table && (voice->prop_table = voice_table(stocker, "furniture/names"))) {
        EACH_VALUE (const TableRow, row, voice->prop_table->rows) {
            const int8_t named = tagged_prop(row, "prop");
            if (named != NO_PROP)
                voice->prop_names[named] = row;
        }
    }
    return voice->prop_names[kind];
}

char *prop_phrase(Site *site, PropKind kind, int32_t count)
{
    const TableRow *row = prop_name_row(site->stocker, kind);
    g_autofree char *noun =
        row ? say_row(site, &(Cue){.count = count}, site->stocker->voice->prop_table, row) : NULL;
    if (noun && table_row_tag(row, "uncounted"))
        return g_steal_pointer(&noun);
    if (!noun)
        noun = g_strdup_printf("**%s%s**", PROP_NAMES[kind], count > 1 ? "s" : "");
    GString *phrase = g_string_new(NULL);
    words_append_count(phrase, count, noun);
    return g_string_free(g_string_append(g_string_append_c(phrase, ' '), noun), FALSE);
}

int32_t prop_prominence(Stocker *stocker, PropKind kind)
{
    const TableRow *row = prop_name_row(stocker, kind);
    return row ? row->first : INT32_MAX;
}
