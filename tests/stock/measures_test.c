/* What makes a key worth running, measured over many seeds. */
#include "layout/layout.h"
#include "model/area.h"
#include "model/graph.h"
#include "model/prose.h"
#include "stock/stocker.h"
#include "support/stocked.h"
#include "support/suite.h"

#include <string.h>

enum { SEEDS = 200, THEMES = 10, SEEDS_A_LAYOUT = 15 };

static const char *const THEME_NAMES[THEMES] = {"death-trap",     "lair",       "maze",   "mine",
                                                "planar-gate",    "stronghold", "temple", "tomb",
                                                "treasure-vault", "general"};

static Dungeon *usual_dungeon(int32_t seed)
{
    static const char *const SYSTEMS[] = {"osr", "5e", "neutral"};
    g_autofree char *options = g_strdup_printf(
        "rooms=%d theme=%s party-level=%d system=%s", 20 + seed % 11, THEME_NAMES[seed % THEMES],
        seed % 4 ? 1 + seed % 3 : 1 + seed / 4 % 20, SYSTEMS[seed % 3]);
    return stocked(seed, options);
}

static void add_sentences(GPtrArray *sentences, const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text ? text : "", ". ", -1);
    for (GStrv part = parts; *part; part++)
        g_ptr_array_add(sentences,
                        g_ascii_strdown(*part, (gssize)strlen(*part) - g_str_has_suffix(*part, ".")));
}

/* Room numbers are left out, so that a sentence does not count as new for citing another room. */
static GPtrArray *sentences_of(const Dungeon *dungeon, bool with_numbers)
{
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    EACH (const Area, area, dungeon->areas) {
        EACH (const Detail, detail, area->entry.details) {
            add_sentences(sentences, detail->glance);
            add_sentences(sentences, detail->closer);
        }
    }
    add_sentences(sentences, dungeon->overview.history);
    EACH (const char, hook, dungeon->overview.hooks)
        add_sentences(sentences, hook);
    EACH (const Rumour, rumour, dungeon->overview.rumours)
        add_sentences(sentences, rumour->text);
    EACH (const Relation, relation, dungeon->overview.relations)
        add_sentences(sentences, relation->text);
    EACH (const char, meeting, dungeon->overview.wandering)
        add_sentences(sentences, meeting);
    EACH (char, sentence, sentences)
        for (char *cited = sentence; !with_numbers && (cited = strstr(cited, "{#")); cited++)
            memmove(cited + 1, strchr(cited, '}'), strlen(strchr(cited, '}')) + 1);
    return sentences;
}

static GHashTable *set_of(const GPtrArray *sentences)
{
    GHashTable *set = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (char, sentence, sentences)
        g_hash_table_add(set, sentence);
    return set;
}

static void assert_no_repeats(const Dungeon *dungeon)
{
    g_autoptr(GPtrArray) sentences = sentences_of(dungeon, true);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (char, sentence, sentences)
        if (!g_hash_table_add(seen, sentence))
            ck_abort_msg("seed %s says twice: %s", dungeon->recipe.seed, sentence);
}

static bool avoids_portal(const Way *way, void *portal)
{
    return way->portal != portal && way_is_overt(way, NULL);
}

static bool has_two_routes(const Dungeon *dungeon, const Area *goal)
{
    EACH (Portal, portal, goal->portals) {
        g_autofree int32_t *depths = graph_depths(dungeon, dungeon_start(dungeon), avoids_portal, portal);
        if (depths[goal->index] == UNREACHED)
            return false;
    }
    return true;
}

static void assert_goal_is_far_and_overt(const Dungeon *dungeon, const GPtrArray *rooms)
{
    const Area *goal = dungeon_area(dungeon, dungeon->overview.goal);
    g_autofree int32_t *overt = graph_depths(dungeon, dungeon_start(dungeon), way_is_overt, NULL);
    g_autofree int32_t *depths = graph_depths(dungeon, dungeon_start(dungeon), NULL, NULL);
    guint farther = 0;
    EACH (const Area, room, rooms)
        farther += depths[room->index] > depths[goal->index];
    ck_assert_int_ne(overt[goal->index], UNREACHED);
    ck_assert_msg(farther * 4 < rooms->len, "seed %s: %u rooms lie beyond the goal", dungeon->recipe.seed,
                  farther);
}

static void assert_doors_are_fair(const Dungeon *dungeon, const Level *level)
{
    EACH (Portal, door, level->portals) {
        if (door->secret && !door->clue_area)
            ck_abort_msg("seed %s: a secret door has no clue", dungeon->recipe.seed);
        if (!door->locked)
            continue;
        const Area *key = dungeon_area(dungeon, door->key_area);
        ck_assert_ptr_nonnull(key);
        g_autofree int32_t *without = graph_depths(dungeon, dungeon_start(dungeon), avoids_portal, door);
        g_autofree int32_t *from_key = graph_depths(dungeon, key, NULL, NULL);
        ck_assert_int_ne(without[key->index], UNREACHED);
        for (size_t i = 0; i < G_N_ELEMENTS(door->areas); i++) {
            const Area *side = dungeon_area(dungeon, door->areas[i]);
            ck_assert_int_ge(from_key[side->index] + (side->kind == AREA_PASSAGE), 2);
        }
    }
}

static bool stays_on_ground(const Way *way, void *faction)
{
    return way->to->kind == AREA_PASSAGE || way->to->entry.faction == ((const Faction *)faction)->id;
}

static void assert_ground_is_whole_and_apart(const Dungeon *dungeon, Faction *faction, const GPtrArray *rooms)
{
    g_autofree int32_t *depths =
        graph_depths(dungeon, dungeon_area(dungeon, faction->seat), stays_on_ground, faction);
    EACH (const Area, room, rooms) {
        if (room->entry.faction != faction->id)
            continue;
        g_autofree int32_t *steps = graph_depths(dungeon, room, NULL, NULL);
        bool is_apart = true;
        EACH (const Area, other, rooms)
            is_apart &=
                !other->entry.faction || other->entry.faction == faction->id || steps[other->index] > 1;
        if (depths[room->index] == UNREACHED || !is_apart || room->entry.contents == CONTENTS_HAZARD)
            ck_abort_msg("seed %s: room %d is bad ground", dungeon->recipe.seed, room->number);
    }
}

static bool has_payoff(const Area *room)
{
    static const DetailKind PAYOFFS[] = {DETAIL_TREASURE, DETAIL_KEY,    DETAIL_CLUE,  DETAIL_GOAL,
                                         DETAIL_HANDOUT,  DETAIL_ODDITY, DETAIL_THREAD};
    for (size_t i = 0; i < G_N_ELEMENTS(PAYOFFS); i++)
        if (find_detail(room, PAYOFFS[i]))
            return true;
    return false;
}

typedef struct {
    guint rooms, citing, fitting, alive, dangerous, odd;
} Tally;

static void tally_room(Tally *tally, const Dungeon *dungeon, const Area *room)
{
    g_autofree char *text = prose_entry(dungeon, room);
    guint words = 0;
    bool cites = false;
    for (const char *at = text; *at; at++) {
        words += (at == text || g_ascii_isspace(at[-1])) && !g_ascii_isspace(*at) && *at != '-';
        cites |= at[0] == '*' && at[1] == '*' && g_ascii_isdigit(at[2]);
    }
    const Contents contents = room->entry.contents;
    tally->rooms++;
    tally->citing += cites;
    tally->fitting += words >= 25 && words <= 60;
    tally->alive += find_detail(room, DETAIL_OCCUPANTS) != NULL;
    tally->dangerous +=
        contents == CONTENTS_TRAP || contents == CONTENTS_HAZARD || contents == CONTENTS_OBSTACLE;
    tally->odd += contents == CONTENTS_TRICK;
    if (graph_is_dead_end(room) && !has_payoff(room))
        ck_abort_msg("seed %s: dead end %d has no payoff", dungeon->recipe.seed, room->number);
    if (strcasestr(room->name, "great hall") || g_str_has_suffix(room->name, "Nave"))
        ck_assert_int_ge(area_squares(room), 40);
}

static void assert_about(size_t count, size_t rooms, size_t least_percent, size_t most_percent)
{
    ck_assert_uint_ge(count * 100, rooms * least_percent);
    ck_assert_uint_le(count * 100, rooms * most_percent);
}

START_TEST(every_key_meets_the_measures)
{
    guint rooms_in_all = 0;
    guint fitting = 0;
    guint two_routes = 0;
    for (int32_t seed = 1; seed <= SEEDS; seed++) {
        g_autoptr(Dungeon) dungeon = usual_dungeon(seed);
        g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
        assert_key_is_sound(dungeon);
        assert_no_repeats(dungeon);
        assert_goal_is_far_and_overt(dungeon, rooms);
        assert_doors_are_fair(dungeon, dungeon->levels->pdata[0]);
        ck_assert(dungeon->overview.factions->len == 2 || dungeon->overview.factions->len == 3);
        ck_assert_uint_eq(dungeon->overview.rumours->len, 6);
        EACH (Faction, faction, dungeon->overview.factions)
            assert_ground_is_whole_and_apart(dungeon, faction, rooms);
        Tally tally = {0};
        EACH (const Area, room, rooms)
            tally_room(&tally, dungeon, room);
        assert_about(tally.citing, tally.rooms, 34, 100);
        assert_about(tally.alive, tally.rooms, 28, 42);
        assert_about(tally.dangerous, tally.rooms, 12, 22);
        assert_about(tally.odd, tally.rooms, 12, 22);
        rooms_in_all += tally.rooms;
        fitting += tally.fitting;
        two_routes += has_two_routes(dungeon, dungeon_area(dungeon, dungeon->overview.goal));
    }
    assert_about(fitting, rooms_in_all, 66, 100);
    assert_about(two_routes, SEEDS, 66, 100);
}
END_TEST

START_TEST(two_dungeons_of_a_theme_share_few_sentences)
{
    guint said = 0;
    guint shared = 0;
    for (int32_t seed = 1; seed <= SEEDS / 2; seed++) {
        g_autoptr(Dungeon) one = usual_dungeon(seed);
        g_autoptr(Dungeon) other = usual_dungeon(seed + SEEDS / 2 + 2 * THEMES);
        g_autoptr(GPtrArray) these = sentences_of(one, false);
        g_autoptr(GPtrArray) those = sentences_of(other, false);
        g_autoptr(GHashTable) set = set_of(those);
        EACH (const char, sentence, these)
            shared += g_hash_table_contains(set, sentence);
        said += these->len;
    }
    assert_about(shared, said, 0, 5);
}
END_TEST

START_TEST(every_layout_gets_a_sound_key)
{
    g_auto(GStrv) layouts = layout_list();
    for (GStrv layout = layouts; *layout; layout++) {
        for (int32_t seed = 1; seed <= SEEDS_A_LAYOUT; seed++) {
            g_autofree char *options =
                g_strdup_printf("layout=%.*s rooms=%d levels=%d ruin=%d", (int)strcspn(*layout, "\t"),
                                *layout, seed < 5 ? seed : 2 * seed, 1 + (seed % 5 == 0), seed % 3 ? 0 : 50);
            g_autoptr(Dungeon) dungeon = stocked(seed, options);
            assert_key_is_sound(dungeon);
        }
    }
}
END_TEST

static bool is_under_water(const Area *area, Point point)
{
    EACH_VALUE (const Terrain, terrain, area->terrain)
        if (terrain->kind == TERRAIN_WATER && shape_contains(&terrain->shape, point))
            return true;
    return false;
}

START_TEST(water_is_not_cut_off_where_caves_meet)
{
    for (int32_t seed = 30; seed < 40; seed++) {
        g_autoptr(Dungeon) dungeon =
            stocked(seed, seed % 2 ? "layout=caves rooms=25" : "layout=caves rooms=25 ruin=50");
        EACH (const Portal, mouth, ((const Level *)dungeon->levels->pdata[0])->portals) {
            const Area *near = dungeon_area(dungeon, mouth->areas[0]);
            const Area *far = dungeon_area(dungeon, mouth->areas[1]);
            if (far && mouth->kind == PORTAL_OPENING && !mouth->secret
                && is_under_water(near, portal_centre(mouth)) != is_under_water(far, portal_centre(mouth)))
                ck_abort_msg("seed %d: between rooms %d and %d", seed, near->number, far->number);
        }
    }
}
END_TEST

START_TEST(a_giant_has_room_to_stand)
{
    int32_t giants = 0;
    for (int32_t seed = 1; seed <= 30; seed++) {
        g_autofree char *options = g_strdup_printf("rooms=25 theme=lair party-level=%d", 9 + seed % 12);
        g_autoptr(Dungeon) dungeon = stocked(seed, options);
        g_autoptr(Stocker) stocker = stocker_new(dungeon, built_in_sources(), "giants");
        EACH (const Area, area, dungeon->areas) {
            const Detail *occupants = find_detail(area, DETAIL_OCCUPANTS);
            const Creature *creature = occupants ? stocker_creature(stocker, occupants->creature) : NULL;
            if (!creature || creature->rank < 9 || !creature_has_tag(creature, "giant"))
                continue;
            giants++;
            const Rect bounds = area_body_bounds(area);
            if (MIN(bounds.width, bounds.height) < 3 * SQUARE || area_squares(area) < 12 * occupants->amount)
                ck_abort_msg("seed %d: %d %s in room %d", seed, occupants->amount, creature->plural,
                             area->number);
        }
    }
    ck_assert_int_ge(giants, 10);
}
END_TEST

START_TEST(a_letter_describes_its_room_by_what_is_in_it)
{
    int32_t letters = 0;
    for (int32_t seed = 1; seed <= 10; seed++) {
        g_autoptr(Dungeon) dungeon = stocked(seed, "rooms=20");
        EACH (const Handout, handout, dungeon->overview.handouts) {
            const Area *room = dungeon_area(dungeon, handout->about);
            if (handout->kind != HANDOUT_LETTER || !room->props->len)
                continue;
            letters++;
            const char *landmark = strstr(handout->text, "he room with ");
            ck_assert_msg(landmark, "%s", handout->text);
            bool is_there = false;
            EACH_VALUE (const Prop, prop, room->props) {
                g_autofree char *stem = g_strndup(PROP_NAMES[prop->kind], 4);
                is_there |= !prop->hidden && strstr(landmark, stem);
            }
            ck_assert_msg(is_there, "%s", handout->text);
        }
    }
    ck_assert_int_ge(letters, 5);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_key_meets_the_measures);
    tcase_add_test(tests, two_dungeons_of_a_theme_share_few_sentences);
    tcase_add_test(tests, every_layout_gets_a_sound_key);
    tcase_add_test(tests, water_is_not_cut_off_where_caves_meet);
    tcase_add_test(tests, a_giant_has_room_to_stand);
    tcase_add_test(tests, a_letter_describes_its_room_by_what_is_in_it);
}
