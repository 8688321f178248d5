/* The place: what it was for, who built it, what went wrong and what is still there. */
#include "base/error.h"
#include "base/names.h"
#include "model/prose.h"
#include "stock/overview/overview.h"
#include "stock/voice/voice.h"

#include <string.h>

#define THEMES "themes/"
#define ABOUT "/about"

enum { HOOKS = 2, MOST_FACTIONS_IN_HISTORY = 3 };

/* Each may use the words before it. */
static const struct {
    const char *word, *table;
} FACTS[] = {
    {"emblem", "lore/emblems"}, {"stone", "lore/stones"}, {"town", "lore/towns"},
    {"patron", "lore/patrons"}, {"builders", "builders"}, {"founder", "founders"},
    {"villain", "villains"},    {"prize", "prizes"},      {"founding", "foundings"},
    {"downfall", "downfalls"},  {"title", "titles"},
};

static GStrv theme_names(Tables *tables)
{
    g_auto(GStrv) names = tables_list(tables, THEMES);
    g_autoptr(GStrvBuilder) themes = g_strv_builder_new();
    for (GStrv name = names; *name; name++) {
        if (!g_str_has_suffix(*name, ABOUT) || strlen(*name) <= strlen(THEMES ABOUT))
            continue;
        (*name)[strlen(*name) - strlen(ABOUT)] = '\0';
        g_strv_builder_add(themes, *name + strlen(THEMES));
    }
    return g_strv_builder_end(themes);
}

/* NULL when the theme has no such table. */
static const TableRow *about_theme(Tables *tables, const char *theme)
{
    g_autofree char *name = g_strconcat(THEMES, theme, ABOUT, NULL);
    const Table *table = tables_get(tables, name, NULL);
    return table ? &g_array_index(table->rows, TableRow, 0) : NULL;
}

GStrv stock_list_themes(Tables *tables)
{
    GStrv themes = theme_names(tables);
    for (GStrv theme = themes; *theme; theme++) {
        g_autofree char *name = *theme;
        const TableRow *about = about_theme(tables, name);
        *theme = g_strconcat(name, "\t", about ? about->text : "", NULL);
    }
    return themes;
}

/* A map that comes with the title "Crypt of Keverr" is a tomb. */
static char *theme_in_title(Tables *tables, const char *title)
{
    g_auto(GStrv) themes = theme_names(tables);
    g_auto(GStrv) words = g_strsplit(title, " ", -1);
    for (GStrv theme = themes; *theme; theme++) {
        const TableRow *about = about_theme(tables, *theme);
        const char *telling = about ? table_row_tag(about, "titles") : NULL;
        g_auto(GStrv) nouns = g_strsplit(telling ? telling : "", ",", -1);
        for (GStrv word = words; *word; word++)
            if (name_index(*word, (const char *const *)nouns) >= 0)
                return g_strdup(*theme);
    }
    return NULL;
}

static char *roll_theme(const Dungeon *dungeon, Tables *tables, GError **error)
{
    const Recipe *recipe = &dungeon->recipe;
    g_autofree char *for_layout = g_strconcat(THEMES "for-", recipe->layout ? recipe->layout : "", NULL);
    Random random = random_stream(recipe->seed ? recipe->seed : "", "theme", 0, 0);
    return expand_table(&(Expansion){.tables = tables, .random = &random},
                        tables_has(tables, for_layout) ? for_layout : THEMES "any", error);
}

bool stock_choose_theme(Dungeon *dungeon, Tables *tables, GError **error)
{
    const Recipe *recipe = &dungeon->recipe;
    const char *title = recipe->title ? recipe->title : dungeon->title;
    if (!recipe->theme && dungeon->overview.theme)
        return true;
    g_autofree char *theme = recipe->theme ? g_ascii_strdown(recipe->theme, -1)
                             : title       ? theme_in_title(tables, title)
                                           : NULL;
    if (!theme && !(theme = roll_theme(dungeon, tables, error)))
        return false;
    g_strdelimit(g_strstrip(theme), " _", '-');
    if (!about_theme(tables, theme)) {
        g_auto(GStrv) known = theme_names(tables);
        return fail_unknown(error, "theme", recipe->theme ? recipe->theme : theme,
                            (const char *const *)known);
    }
    g_free(dungeon->overview.theme);
    dungeon->overview.theme = g_steal_pointer(&theme);
    return true;
}

static void add_lore(Dungeon *dungeon, const char *word, const char *text)
{
    Lore *lore = g_new(Lore, 1);
    *lore = (Lore){g_strdup(word), g_strdup(text ? text : "")};
    g_ptr_array_add(dungeon->overview.lore, lore);
}

static void decide_fact(Stocker *stocker, const char *word, const char *name)
{
    Dungeon *dungeon = stocker->dungeon;
    const Cue cue = {.plain = true};
    const Table *table = voice_table(stocker, name);
    const TableRow *row = table ? deal_row(&stocker->whole, &cue, table) : NULL;
    g_autofree char *text = row ? say_row(&stocker->whole, &cue, table, row) : NULL;
    if (strcmp(word, "prize") == 0)
        add_lore(dungeon, "virtue", split_label(text));
    if (strcmp(word, "villain") == 0) {
        g_autofree char *first_name = text ? g_strndup(text, strcspn(text, " ")) : NULL;
        add_lore(dungeon, "culprit", first_name);
    }
    if (strcmp(word, "downfall") == 0)
        add_lore(dungeon, "fall", row ? table_row_tag(row, "fall") : NULL);
    add_lore(dungeon, word, text);
}

bool lore_decide(Stocker *stocker)
{
    Dungeon *dungeon = stocker->dungeon;
    const bool is_new = g_strcmp0(lore_text(dungeon, "theme"), dungeon->overview.theme) != 0;
    if (is_new) {
        /* A title that was rolled for another theme goes with it. */
        if (g_strcmp0(lore_text(dungeon, "title"), dungeon->title) == 0)
            g_clear_pointer(&dungeon->title, g_free);
        g_ptr_array_set_size(dungeon->overview.lore, 0);
        stocker->whole.random = random_stream(stocker->seed, "lore", 0, 0);
        add_lore(dungeon, "theme", dungeon->overview.theme);
        for (size_t i = 0; i < G_N_ELEMENTS(FACTS); i++)
            decide_fact(stocker, FACTS[i].word, FACTS[i].table);
    }
    if (!dungeon->title)
        dungeon->title =
            g_strdup(dungeon->recipe.title ? dungeon->recipe.title : lore_text(dungeon, "title"));
    return is_new;
}

static char *list_factions(const Stocker *stocker)
{
    GString *list = g_string_new(NULL);
    const GPtrArray *factions = stocker->dungeon->overview.factions;
    const guint count = MIN(factions->len, MOST_FACTIONS_IN_HISTORY + 1);
    for (guint i = 0; i < count; i++) {
        const bool is_one_too_many = i == MOST_FACTIONS_IN_HISTORY;
        g_autofree char *name =
            prose_escape(is_one_too_many ? "others" : ((const Faction *)factions->pdata[i])->name);
        g_string_append(g_string_append(list, prose_joint(i, count)), name);
    }
    return g_string_free(list, FALSE);
}

void overview_write_history(Stocker *stocker)
{
    Overview *overview = &stocker->dungeon->overview;
    Site *whole = &stocker->whole;
    whole->random = random_stream(stocker->seed, "history", 0, 0);
    g_autofree char *factions = list_factions(stocker);
    Cue cue = {.table = "lore/histories",
               .words = WORDS({"factions", factions}),
               .faction = overview->factions->len ? overview->factions->pdata[0] : NULL};
    cue.rival = overview->factions->len > 1 ? overview->factions->pdata[1] : NULL;
    cue.tag = !overview->goal ? "empty" : cue.rival ? "contested" : cue.faction ? "claimed" : "unclaimed";
    char *history = words_capitalise(say(whole, cue));
    g_ptr_array_set_size(overview->hooks, 0);
    /* An imported story stands as the history, but the rooms' names and relics still need explaining. */
    if (overview->written && !overview->history && history) {
        g_ptr_array_add(overview->hooks, g_strconcat("An older story is told too. ", history, NULL));
        g_free(history);
    } else {
        g_free(overview->history);
        overview->history = history;
    }
    for (int32_t i = 0; i < HOOKS; i++) {
        char *hook = say(whole, (Cue){.table = i == 0 && overview->goal ? "lore/quests" : "hooks",
                                      .faction = cue.faction});
        if (hook)
            g_ptr_array_add(overview->hooks, words_capitalise(hook));
    }
}
