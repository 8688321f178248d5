#include "model/key.h"

const char *const CONTENTS_NAMES[] = {"undecided", "empty", "monster", "pet",    "stray", "hazard",
                                      "obstacle",  "trap",  "trick",   "stairs", NULL};
const char *const DETAIL_KIND_NAMES[] = {"feature", "occupants", "treasure", "trap",     "key",
                                         "clue",    "goal",      "handout",  "entrance", "oddity",
                                         "thread",  "sign",      "alarm",    NULL};
const char *const HANDOUT_KIND_NAMES[] = {"sketch", "letter", NULL};

static void free_detail(void *data)
{
    Detail *detail = data;
    g_free(detail->glance);
    g_free(detail->subject);
    g_free(detail->closer);
    g_free(detail->creature);
    g_free(detail);
}

static void free_rumour(void *data)
{
    Rumour *rumour = data;
    g_free(rumour->text);
    g_free(rumour->room_name);
    g_free(rumour);
}

static void free_faction(void *data)
{
    Faction *faction = data;
    g_free(faction->name);
    g_free(faction->creature);
    g_free(faction->species);
    g_free(faction->leader);
    g_free(faction->want);
    g_free(faction);
}

static void free_relation(void *data)
{
    Relation *relation = data;
    g_free(relation->label);
    g_free(relation->text);
    g_free(relation);
}

static void free_stat_line(void *data)
{
    StatLine *line = data;
    g_free(line->creature);
    g_free(line->text);
    g_free(line);
}

static void free_lore(void *data)
{
    Lore *lore = data;
    g_free(lore->word);
    g_free(lore->text);
    g_free(lore);
}

static void free_handout(void *data)
{
    Handout *handout = data;
    g_free(handout->text);
    g_free(handout->room_name);
    g_free(handout);
}

void entry_init(Entry *entry)
{
    *entry = (Entry){.details = g_ptr_array_new_with_free_func(free_detail)};
}

void entry_clear(Entry *entry)
{
    g_free(entry->purpose);
    g_ptr_array_unref(entry->details);
    g_free(entry->written);
}

void overview_init(Overview *overview)
{
    *overview = (Overview){
        .lore = g_ptr_array_new_with_free_func(free_lore),
        .hooks = g_ptr_array_new_with_free_func(g_free),
        .rumours = g_ptr_array_new_with_free_func(free_rumour),
        .factions = g_ptr_array_new_with_free_func(free_faction),
        .relations = g_ptr_array_new_with_free_func(free_relation),
        .wandering = g_ptr_array_new_with_free_func(g_free),
        .stat_lines = g_ptr_array_new_with_free_func(free_stat_line),
        .handouts = g_ptr_array_new_with_free_func(free_handout),
    };
}

void overview_clear(Overview *overview)
{
    g_free(overview->theme);
    g_free(overview->history);
    g_ptr_array_unref(overview->lore);
    g_ptr_array_unref(overview->hooks);
    g_ptr_array_unref(overview->rumours);
    g_ptr_array_unref(overview->factions);
    g_ptr_array_unref(overview->relations);
    g_ptr_array_unref(overview->wandering);
    g_ptr_array_unref(overview->stat_lines);
    g_ptr_array_unref(overview->handouts);
    g_free(overview->written);
}
