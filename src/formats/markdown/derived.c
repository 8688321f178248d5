/* An entry's size and exits are read from the map each time. In a key that comes back, they may be as they
 * were written, out of date, or added to. */
#include "formats/markdown/reading.h"

#include "base/names.h"
#include "formats/warning.h"
#include "model/prose.h"

#include <string.h>

static const char NOTES_LABEL[] = "Exit notes:";

/* Text made only of these and of numbers says nothing that the map cannot. */
static const char *const SIZE_WORDS[] = {"about", "round", "oval",  "triangular", "five",
                                         "six",   "seven", "sided", "octagonal",  "across",
                                         "x",     "×",     "ft",    "m",          NULL};
static const char *const EXIT_WORDS[] = {
    "a",      "and",     "arch",    "back",   "barred", "by",   "chimney",    "clue",    "dead",   "door",
    "double", "down",    "end",     "false",  "far",    "from", "in",         "key",     "ladder", "level",
    "locked", "mapped",  "more",    "no",     "none",   "not",  "on",         "one",     "only",   "opening",
    "opens",  "outside", "passage", "secret", "shaft",  "side", "portcullis", "spiral",  "stair",  "stairs",
    "stuck",  "the",     "this",    "to",     "tunnel", "up",   "trapdoor",   "trapped", "way",    "winch",
    "n",      "ne",      "e",       "se",     "s",      "sw",   "w",          "nw",      NULL};

static const char WORD_BREAKS[] = " ,.()-";

/* `also` is text whose words count too. */
static bool has_only_words(const char *plain, const char *const *vocabulary, const char *also)
{
    g_auto(GStrv) words = g_strsplit_set(plain, WORD_BREAKS, -1);
    g_auto(GStrv) others = g_strsplit_set(also, WORD_BREAKS, -1);
    for (char **word = words; *word; word++)
        if ((*word)[strspn(*word, G_CSET_DIGITS)] && name_index(*word, vocabulary) < 0
            && name_index(*word, (const char *const *)others) < 0)
            return false;
    return true;
}

static void warn_replaced(KeyPlace place, const char *what, const char *said)
{
    warning_add(place.warnings, "%s:%d: \"%.80s\" is not what the map shows, so the %s of the map is printed",
                place.name, place.line, said, what);
}

static bool is_a_size(const char *plain)
{
    return (g_str_has_suffix(plain, " ft") || g_str_has_suffix(plain, " m")
            || g_str_has_suffix(plain, "across"))
           && has_only_words(plain, SIZE_WORDS, "");
}

static void remove_size(GString *body, const char *size, KeyPlace place)
{
    const size_t opener = strspn(body->str, "*_");
    const size_t length = strcspn(body->str + opener, "*_\n");
    const size_t closer = MIN(opener, strspn(body->str + opener + length, "*_"));
    g_autofree char *said = g_strchomp(g_strndup(body->str + opener, length));
    size_t start = 0;
    size_t end = opener + length + closer;
    if (g_str_has_prefix(said, size) && said[strlen(size)] && strchr(",;.", said[strlen(size)])) {
        start = opener;
        end = opener + strlen(size);
    } else if (!g_str_equal(said, size)) {
        if (!opener || !is_a_size(said))
            return;
        warn_replaced(place, "size", said);
    }
    end += strspn(body->str + end, " ,;.");
    g_string_erase(body, (gssize)start, (gssize)(end - start));
}

/* Where the list starts in a line such as "Exits: ..." or "- **Exits:** ...", or NULL. */
static const char *past_exits_label(const char *line)
{
    line += strspn(line, " -*_");
    if (g_ascii_strncasecmp(line, "exits", strlen("exits")) != 0)
        return NULL;
    const char *colon = line + strlen("exits") + strspn(line + strlen("exits"), "*_");
    return *colon == ':' ? colon + 1 + strspn(colon + 1, "*_") : NULL;
}

static const char *next_line(const char *line)
{
    const char *end = line + strcspn(line, "\n");
    return end + (*end == '\n');
}

static const char *paragraph_end(const char *line)
{
    for (line = next_line(line); *line; line = next_line(line)) {
        const char *start = line + strspn(line, " \t");
        if (strchr("\n#>|`", *start) || (strchr("-+*", *start) && start[1] == ' '))
            break;
    }
    return line;
}

/* Up to and with the semicolon or full stop that ends it. */
static size_t clause_length(const char *text)
{
    size_t length = 0;
    for (int32_t brackets = 0; text[length];) {
        const char letter = text[length++];
        brackets += (letter == '(') - (letter == ')');
        if (brackets <= 0 && (letter == ';' || letter == '.')
            && (!text[length] || g_ascii_isspace(text[length])))
            break;
    }
    return length;
}

/* Without the mark that ends it. */
static char *plain_clause(const char *clause, size_t length)
{
    g_autofree char *typed = g_strndup(clause, length - (length && strchr(";.", clause[length - 1])));
    return markdown_plain(typed);
}

/* What a person has added to a list of exits. */
static char *exit_notes(const char *list, const char *exits, KeyPlace place)
{
    g_autoptr(GHashTable) on_map = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const char *at = past_exits_label(exits); at && *at; at += clause_length(at))
        g_hash_table_add(on_map, plain_clause(at, clause_length(at)));
    g_autofree char *exit_words = markdown_plain(exits);

    GString *notes = g_string_new(NULL);
    bool in_list = true;
    for (const char *at = list; *at; at += clause_length(at)) {
        const size_t length = clause_length(at);
        g_autofree char *said = plain_clause(at, length);
        const bool differs = *said && !g_hash_table_contains(on_map, said);
        if (differs && in_list && has_only_words(said, EXIT_WORDS, exit_words)) {
            warn_replaced(place, "list of exits", said);
        } else if (differs) {
            g_string_append(notes, in_list && !notes->len ? NOTES_LABEL : "");
            g_string_append_len(notes, at, (gssize)length);
        }
        in_list &= at[length - 1] != '.';
    }
    if (notes->len && notes->str[notes->len - 1] == ';')
        notes->str[notes->len - 1] = '.';
    return g_strstrip(g_string_free(notes, FALSE));
}

static void remove_exits(GString *body, const char *exits, KeyPlace place)
{
    const char *start = NULL;
    for (const char *line = body->str; *line; line = next_line(line))
        start = past_exits_label(line) ? line : start;
    if (!start)
        return;
    const char *end = paragraph_end(start);
    g_autofree char *list = g_strndup(past_exits_label(start), (gsize)(end - past_exits_label(start)));
    const bool as_written = g_str_equal(g_strchomp(list), past_exits_label(exits));
    const bool heads_a_list = !*list && end[strspn(end, " \n")];
    g_autofree char *notes = as_written     ? g_strdup("")
                             : heads_a_list ? g_strdup(NOTES_LABEL)
                                            : exit_notes(list, exits, place);
    g_autofree char *paragraph = g_strconcat("\n", notes, "\n", NULL);
    const gssize position = start - body->str;
    g_string_insert(g_string_erase(body, position, end - start), position, *notes ? paragraph : "");
}

char *markdown_tidied(const char *text)
{
    GString *tidy = g_string_new(NULL);
    bool after_gap = false;
    for (const char *line = text; *line; line = next_line(line)) {
        const bool blank = strchr("\n", line[strspn(line, " \t")]);
        if (!blank)
            g_string_append_len(g_string_append(tidy, after_gap ? "\n" : ""), line, next_line(line) - line);
        after_gap = blank && tidy->len;
    }
    return g_strchomp(g_string_free(tidy, FALSE));
}

char *without_size_and_exits(const Dungeon *dungeon, const Area *area, const char *body, KeyPlace place)
{
    g_autofree char *size = prose_size(dungeon, area);
    g_autofree char *exits = prose_exits(dungeon, area);
    g_autofree char *trimmed = markdown_tidied(body);
    g_autoptr(GString) text = g_string_new(trimmed);
    /* Someone may have typed above the size. */
    g_autofree char *size_line = g_strdup_printf("\n*%s*\n", size);
    if (!g_string_replace(text, size_line, "\n", 1))
        remove_size(text, size, place);
    remove_exits(text, exits, place);
    return markdown_tidied(text->str);
}
