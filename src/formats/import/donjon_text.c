#include "formats/import/donjon_text.h"

#include "model/prose.h"

#include <string.h>

enum { LONGEST_NAME_BYTES = 44 };

static const char EMPTY_SUMMARY[] = "Empty";

static char *finished(GString *text)
{
    return g_string_free(text, !text->len);
}

static void append_sentence(GString *into, const char *before, const json_t *json)
{
    g_autofree char *plain = loose_line(json);
    if (!plain || g_str_equal(plain, "--"))
        return;
    g_autofree char *escaped = prose_escape(plain);
    g_string_append(into, into->len && !g_ascii_isspace(into->str[into->len - 1]) ? " " : "");
    g_string_append(g_string_append(into, before), escaped);
    if (!strchr(".!?", plain[strlen(plain) - 1]))
        g_string_append_c(into, '.');
}

/* Text, or any nest of lists of it. */
static void append_sentences(GString *into, json_t *json)
{
    append_sentence(into, "", json);
    for (size_t i = 0; i < json_array_size(json); i++)
        append_sentences(into, json_array_get(json, i));
    for (void *each = json_object_iter(json); each; each = json_object_iter_next(json, each))
        append_sentences(into, json_object_iter_value(each));
}

/* `name` is as in the file: "hidden_treasure". */
static void append_bullet(GString *bullets, const char *name, const GString *text)
{
    if (!text->len)
        return;
    g_autofree char *words = g_strdelimit(g_strdup(name), "_\n", ' ');
    g_autofree char *label = prose_escape(words);
    label[0] = g_ascii_toupper(label[0]);
    g_string_append_printf(bullets, "%s- **%s:** %s", bullets->len ? "\n" : "", label, text->str);
}

static int compare_names(const void *a, const void *b)
{
    const char *one = *(const char *const *)a;
    const char *other = *(const char *const *)b;
    const bool both_numbers = g_ascii_isdigit(*one) && g_ascii_isdigit(*other);
    return both_numbers && strlen(one) != strlen(other) ? (int)strlen(one) - (int)strlen(other)
                                                        : strcmp(one, other);
}

/* A program that saves the file again may put them in any order. */
static GPtrArray *member_names(json_t *object)
{
    GPtrArray *names = g_ptr_array_new();
    for (void *each = json_object_iter(object); each; each = json_object_iter_next(object, each))
        g_ptr_array_add(names, (char *)json_object_iter_key(each));
    g_ptr_array_sort(names, compare_names);
    return names;
}

/* A bullet for each member but one. */
static void append_members(GString *bullets, json_t *object, const char *except)
{
    g_autoptr(GPtrArray) names = member_names(object);
    EACH (const char, name, names) {
        g_autoptr(GString) text = g_string_new(NULL);
        if (!g_str_equal(name, except))
            append_sentences(text, json_object_get(object, name));
        append_bullet(bullets, name, text);
    }
}

static void append_block(GString *into, const char *heading, const GString *block)
{
    if (block->len)
        g_string_append_printf(into, "%s%s%s", into->len ? "\n\n" : "", heading, block->str);
}

static void append_doors(GString *bullets, const json_t *doors)
{
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2) {
        const json_t *list = json_object_get(doors, COMPASS_WORDS[side]);
        for (size_t i = 0; i < json_array_size(list); i++) {
            const json_t *door = json_array_get(list, i);
            g_autoptr(GString) text = g_string_new(NULL);
            append_sentence(text, "", json_object_get(door, "desc"));
            append_sentence(text, "", json_object_get(door, "secret"));
            append_sentence(text, "Trap: ", json_object_get(door, "trap"));
            g_autofree char *label = json_array_size(list) > 1
                                         ? g_strdup_printf("%s %zu", COMPASS_WORDS[side], i + 1)
                                         : g_strdup(COMPASS_WORDS[side]);
            append_bullet(bullets, label, text);
        }
    }
}

char *donjon_room_name(const json_t *room)
{
    g_autofree char *summary = loose_line(json_object_get(json_object_get(room, "contents"), "summary"));
    return summary && strlen(summary) <= LONGEST_NAME_BYTES && !g_str_equal(summary, EMPTY_SUMMARY)
               ? g_steal_pointer(&summary)
               : NULL;
}

char *donjon_room_text(const json_t *room)
{
    const json_t *contents = json_object_get(room, "contents");
    json_t *detail = json_object_get(contents, "detail");
    g_autofree char *name = donjon_room_name(room);
    g_autofree char *summary = loose_line(json_object_get(contents, "summary"));
    g_autofree char *inhabited = loose_line(json_object_get(contents, "inhabited"));

    GString *text = g_string_new(NULL);
    if (!name)
        append_sentence(text, "", json_object_get(contents, "summary"));
    if (inhabited && !(summary && strstr(summary, inhabited)))
        append_sentence(text, "", json_object_get(contents, "inhabited"));
    append_sentences(text, json_is_object(detail) ? json_object_get(detail, "room_features") : detail);
    g_autoptr(GString) bullets = g_string_new(NULL);
    append_members(bullets, detail, "room_features");
    append_doors(bullets, json_object_get(room, "doors"));
    append_block(text, "", bullets);
    return finished(text);
}

char *donjon_feature_text(const json_t *feature)
{
    g_autofree char *summary = loose_line(json_object_get(feature, "summary"));
    g_autofree char *detail = loose_line(json_object_get(feature, "detail"));
    GString *text = g_string_new(NULL);
    if (summary && !(detail && strstr(detail, summary)))
        append_sentence(text, "", json_object_get(feature, "summary"));
    append_sentences(text, json_object_get(feature, "detail"));
    return finished(text);
}

char *donjon_overview_text(const json_t *root)
{
    json_t *details = json_object_get(root, "details");
    GString *text = g_string_new(NULL);
    append_sentences(text, json_object_get(details, "history"));

    g_autoptr(GString) general = g_string_new(NULL);
    append_members(general, details, "history");
    append_block(text, "### General features\n\n", general);

    g_autoptr(GString) wandering = g_string_new(NULL);
    json_t *monsters = json_object_get(root, "wandering_monsters");
    g_autoptr(GPtrArray) rolls = member_names(monsters);
    EACH (const char, roll, rolls) {
        g_string_append_printf(wandering, "%s%u. ", roll_index ? "\n" : "", roll_index + 1);
        append_sentences(wandering, json_object_get(monsters, roll));
    }
    append_block(text, "### Wandering monsters\n\n", wandering);
    return finished(text);
}
