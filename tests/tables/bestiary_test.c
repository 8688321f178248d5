#include "base/each.h"
#include "support/suite.h"
#include "tables/bestiary.h"
#include "tables/noun.h"
#include <stdio.h>

static Bestiary *read_saved(const char *text, GError **error)
{
    scratch_write("list.csv", text);
    return bestiary_read("list.csv", error);
}

/* Each creature is "plural, rank, hit dice and challenge in eighths, appearing, alignment, mind". */
static const char *const READINGS[][2] = {
    {"\xEF\xBB\xBFMy list;;\r\n\r\n NAME ;Hit Dice;No. Appering ;Aligment\r\n;;;\r\nAnt, Giant;4**;2-8 "
     "(4-24);Neutral\r\n",
     "giant ants 5 32 24 2d4 N animal"},
    {"Monster,Number,HD,Align\nMud Man,0(3-30),1-1,C", "mud men 1 8 2 3d10 C cunning"},
    {"name|hd|number\nWolf|1 / 4|1 per 8 orcs", "wolves 1 2 1 2d4 N animal"},
    {"id\tCreature\tCR\tAlignments\n7\tHarpy\t0.25\tCE, NE", "harpies 1 8 2 2d4 C cunning"},
    {"name;challenge;hit_die;alignment\nZombie Ox; 9;2d8;lawful evil", "zombie oxen 9 88 72 1 C none"},
    {"name,cr,alignment,type\nSwarm of Wrens,½,unaligned,", "swarms of wrens 1 16 4 2d4 N animal"},
    {"name,XP,alignment\nWarden,\"15,000\",LG", "wardens 16 144 128 1 L cunning"},
    {"name,hp\nГоблин <b>%s</b>,15", "Гоблин <b>%s</b> 3 24 8 1d4 N cunning"},
    {"name,hd,plural\nfe\u0301e,1,fe\u0301es", "f\u00E9es 1 8 2 2d4 N cunning"},
    {"name,level,plural\nmoss Elk,30,moss Elk", "moss Elk 20 240 224 1 N cunning"},
};

START_TEST(lists_are_read_as_people_keep_them)
{
    static const char *const MINDS[] = {"none", "animal", "cunning"};
    for (size_t i = 0; i < G_N_ELEMENTS(READINGS); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Bestiary) bestiary = read_saved(READINGS[i][0], &error);
        assert_no_error(error);
        const Creature *creature = bestiary->creatures->pdata[0];
        g_autofree char *appearing = dice_to_text(creature->appearing);
        g_autofree char *read = g_strdup_printf("%s %d %d %d %s %c %s", creature->plural, creature->rank,
                                                creature->hit_dice_eighths, creature->challenge_eighths,
                                                appearing, "LNC"[creature->alignment], MINDS[creature->mind]);
        ck_assert_str_eq(read, READINGS[i][1]);
        ck_assert_uint_eq(bestiary->skipped->len, 0);
    }
}
END_TEST

START_TEST(skipped_rows_are_reported_with_line_and_reason)
{
    g_autoptr(Bestiary) bestiary =
        read_saved("Name,HD,Special\nRat,1,\"two\nlines\"\n\nMist,Special\n,3\nBat,2-Jan\nRat,2", NULL);
    static const char *const REASONS[] = {
        "list.csv:5: skipped Mist: 'Special' is not", "list.csv:6: skipped a row with no name",
        "list.csv:7: skipped Bat: its strength '2-Jan' has been turned into a date",
        "list.csv:8: skipped Rat: an earlier row"};
    ck_assert_uint_eq(bestiary->creatures->len, 1);
    ck_assert_uint_eq(bestiary->skipped->len, G_N_ELEMENTS(REASONS));
    EACH (const char, reason, bestiary->skipped)
        assert_contains(reason, REASONS[reason_index]);
}
END_TEST

START_TEST(an_unusable_list_is_refused_with_the_cause)
{
    static const char *const REFUSALS[][2] = {
        {"Name,Colour\nRat,brown",
         "a strength (HD, CR, Level, HP or XP), but found the columns 'Name', 'Colour'"},
        {"rat,city,25\nbat,cave,10", "list.csv:1: wanted a header with a name"},
        {"Name,HD\n", "no creatures"},
        {"Name,HD\nRat,lots", "no row can be used"},
        {"", "is empty"},
        {"PK\3\4", "workbook"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(REFUSALS); i++) {
        g_autoptr(GError) error = NULL;
        ck_assert_ptr_null(read_saved(REFUSALS[i][0], &error));
        assert_contains(error->message, REFUSALS[i][1]);
    }
}
END_TEST

START_TEST(proper_names_stay_as_typed)
{
    static const char *const NAMES[] = {"Morwen the Red", "Bob's \"Pet\", Large", "鬼"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autofree char *name = noun_from_listing(NAMES[i], true);
        ck_assert_str_eq(name, NAMES[i]);
    }
}
END_TEST

START_TEST(every_built_in_creature_is_complete)
{
    g_autoptr(Bestiary) bestiary = bestiary_read(NULL, NULL);
    ck_assert_uint_ge(bestiary->creatures->len, 160);
    ck_assert_uint_eq(bestiary->skipped->len, 0);
    EACH (const Creature, creature, bestiary->creatures) {
        ck_assert_msg(creature->hit_dice && creature->hit_points && creature->armour && creature->movement
                          && creature->attack && creature->special && creature->morale,
                      "%s lacks a figure", creature->name);
        ck_assert_msg(g_strv_length(creature->habits) >= 4 && g_strv_length(creature->wants) >= 3
                          && g_strv_length(creature->signs) >= 2,
                      "%s lacks a habit, want or sign", creature->name);
        for (GStrv habit = creature->habits; *habit; habit++)
            ck_assert_msg(!g_regex_match_simple("\\b(its|their|his|her)\\b", *habit, 0, 0),
                          "'%s' fits only one number", *habit);
    }
}
END_TEST

START_TEST(every_theme_has_rivals_at_every_rank)
{
    static const char *const THEMES[] = {"death-trap", "lair",   "maze", "mine",          "planar-gate",
                                         "stronghold", "temple", "tomb", "treasure-vault"};
    g_autoptr(Bestiary) bestiary = bestiary_read(NULL, NULL);
    for (size_t theme = 0; theme < G_N_ELEMENTS(THEMES); theme++)
        for (int32_t rank = 1; rank <= 20; rank++) {
            int32_t rivals = 0;
            EACH (const Creature, creature, bestiary->creatures)
                rivals += creature->mind == MIND_CUNNING && creature->rank <= rank
                          && creature->rank > rank - 4 && creature_has_tag(creature, THEMES[theme]);
            ck_assert_msg(rivals >= 2, "%s has %d at rank %d", THEMES[theme], rivals, rank);
        }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, lists_are_read_as_people_keep_them);
    tcase_add_test(tests, skipped_rows_are_reported_with_line_and_reason);
    tcase_add_test(tests, an_unusable_list_is_refused_with_the_cause);
    tcase_add_test(tests, proper_names_stay_as_typed);
    tcase_add_test(tests, every_built_in_creature_is_complete);
    tcase_add_test(tests, every_theme_has_rivals_at_every_rank);
}
