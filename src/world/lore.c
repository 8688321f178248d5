#include "world/lore.h"

#include "base/each.h"
#include "base/names.h"

#include <string.h>

enum { TONGUES = 4, VAST_LEVEL = 19, WIDE_LEVEL = 14, NEAR_LEVEL = 9, GREAT_RANK = 21, MIDDLING_RANK = 18 };

/* What a text is about. A row tagged @terrain=, @scale= or @theme= is rolled only if it lists ours, and a
 * table may ask for any of these as {terrain} and so on. */
typedef enum { TRAIT_TERRAIN, TRAIT_SCALE, TRAIT_THEME, TRAIT_SORT, TRAIT_TONGUE, TRAITS } Trait;
static const char *const TRAIT_NAMES[] = {"terrain", "scale", "theme", "sort", "tongue", NULL};

typedef struct {
    const char *traits[TRAITS];
    uint64_t key;
} Subject;

static bool fill_trait(const char *word, GString *into, void *data)
{
    const Subject *subject = data;
    const int32_t trait = name_index(word, TRAIT_NAMES);
    if (trait < 0 || !subject->traits[trait])
        return false;
    g_string_append(into, subject->traits[trait]);
    return true;
}

static bool row_suits(const TableRow *row, const Subject *subject)
{
    for (int32_t trait = 0; trait < TRAITS; trait++) {
        const char *listed = table_row_tag(row, TRAIT_NAMES[trait]);
        if (listed && subject->traits[trait] && !strstr(listed, subject->traits[trait]))
            return false;
    }
    return true;
}

static const TableRow *pick_suitable(const Table *table, Random *random, void *data)
{
    int32_t *weights = g_new(int32_t, table->rows->len);
    EACH_VALUE (const TableRow, row, table->rows)
        weights[row_index] = row_suits(row, data) ? table_row_weight(table, row) : 0;
    const size_t chosen = random_weighted(random, weights, table->rows->len);
    g_free(weights);
    return &g_array_index(table->rows, TableRow, chosen);
}

static Random stream_for(const WorldLore *lore, const char *table, const Subject *subject)
{
    return (Random){hash_mix(hash_text(lore->world->landform.seed, table), subject->key)};
}

static char *tell(WorldLore *lore, const char *table, Subject subject)
{
    Random random = stream_for(lore, table, &subject);
    const Expansion expansion = {lore->tables, &random, fill_trait, pick_suitable, &subject};
    char *text = lore->error ? NULL : expand_table(&expansion, table, &lore->error);
    return text ? text : g_strdup("");
}

/* Each continent has its own way with names. */
static Subject subject_on(const WorldLore *lore, int32_t face, uint64_t key)
{
    static const char *const tongues[TONGUES] = {"north", "south", "east", "west"};
    const uint64_t hash = hash_mix(lore->world->landform.seed, (uint64_t)lore->world->planet.body[face]);
    return (Subject){.traits[TRAIT_TONGUE] = tongues[hash % TONGUES], .key = key};
}

char *lore_world_name(WorldLore *lore)
{
    const char *title = lore->world->recipe.title;
    return title ? g_strdup(title) : tell(lore, "world/name/world", (Subject){0});
}

char *lore_body_name(WorldLore *lore, int32_t face)
{
    const Planet *planet = &lore->world->planet;
    for (int32_t other = 1; other <= FACES; other++) {
        const char *given = world_recipe_name(&lore->world->recipe, address_of_face(other));
        if (given && planet->body[other] == planet->body[face])
            return g_strdup(given);
    }
    return tell(lore, planet->land[face] ? "world/name/continent" : "world/name/ocean",
                subject_on(lore, face, (uint64_t)planet->body[face]));
}

char *lore_strait_name(WorldLore *lore, const Strait *strait)
{
    static const char *const sorts[STRAIT_KINDS] = {"water", "isthmus", "islands"};
    return tell(lore, "world/name/strait",
                (Subject){.traits[TRAIT_SORT] = sorts[strait->kind], .key = (uint64_t)strait->vertex});
}

char *lore_river_name(WorldLore *lore, uint64_t river)
{
    return tell(lore, "world/name/river", (Subject){.key = river});
}

char *lore_island_name(WorldLore *lore, Address address)
{
    return tell(lore, "world/name/island", subject_on(lore, address.face, address_key(address)));
}

char *lore_region_name(WorldLore *lore, Address address, WorldTerrain terrain)
{
    Subject subject = subject_on(lore, address.face, address_key(address));
    subject.traits[TRAIT_TERRAIN] = WORLD_TERRAIN_NAMES[terrain];
    subject.traits[TRAIT_SCALE] = address.level >= VAST_LEVEL   ? "vast"
                                  : address.level >= WIDE_LEVEL ? "wide"
                                  : address.level >= NEAR_LEVEL ? "near"
                                                                : "tiny";
    return tell(lore, "world/name/region", subject);
}

/* The row of a site's sort gives it a theme, which its name and its story follow. */
static Subject site_subject(WorldLore *lore, const WorldSite *site, const TableRow **sort)
{
    Subject subject = subject_on(lore, site->address.face, address_key(site->address));
    subject.traits[TRAIT_TERRAIN] = WORLD_TERRAIN_NAMES[site->terrain];
    subject.traits[TRAIT_SCALE] = site->rank >= GREAT_RANK      ? "great"
                                  : site->rank >= MIDDLING_RANK ? "middling"
                                                                : "small";
    g_autofree char *name = g_strconcat("world/sort/", SITE_KIND_NAMES[site->kind], NULL);
    const Table *table = lore->error ? NULL : tables_get(lore->tables, name, &lore->error);
    Random random = stream_for(lore, name, &subject);
    const TableRow *row = table ? pick_suitable(table, &random, &subject) : NULL;
    subject.traits[TRAIT_SORT] = row ? row->text : "";
    subject.traits[TRAIT_THEME] = row ? table_row_tag(row, "builds") : NULL;
    if (sort)
        *sort = row;
    return subject;
}

static char *tell_of_site(WorldLore *lore, const char *folder, const WorldSite *site)
{
    g_autofree char *table = g_strconcat(folder, SITE_KIND_NAMES[site->kind], NULL);
    return tell(lore, table, site_subject(lore, site, NULL));
}

char *lore_site_name(WorldLore *lore, const WorldSite *site)
{
    const char *given = world_recipe_name(&lore->world->recipe, site->address);
    return given ? g_strdup(given) : tell_of_site(lore, "world/name/", site);
}

char *lore_site_sort(WorldLore *lore, const WorldSite *site)
{
    return g_strdup(site_subject(lore, site, NULL).traits[TRAIT_SORT]);
}

char *lore_site_story(WorldLore *lore, const WorldSite *site)
{
    return tell_of_site(lore, "world/story/", site);
}

static void replace_text(char **field, char *text)
{
    g_free(*field);
    *field = text;
}

void lore_site_recipe(WorldLore *lore, const WorldSite *site, Recipe *recipe)
{
    const TableRow *sort = NULL;
    const Subject subject = site_subject(lore, site, &sort);
    Random random = stream_for(lore, "size", &subject);
    /* A hash, so that a dungeon's seed does not give away the world's. */
    replace_text(&recipe->seed, g_strdup_printf("%d", random_between(&random, 100000000, 999999999)));
    replace_text(&recipe->title, lore_site_name(lore, site));
    replace_text(&recipe->theme, g_strdup(subject.traits[TRAIT_THEME]));
    replace_text(&recipe->layout, g_strdup(sort ? table_row_tag(sort, "layout") : NULL));
    recipe->rooms = site->rank - LEAST_RANK + random_between(&random, 7, 14);
    recipe->levels = site->rank >= GREAT_RANK ? random_between(&random, 1, 3) : 1;
}
