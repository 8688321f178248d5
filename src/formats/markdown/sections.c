/* Cutting a key at its headings. md4c does not say where in the text a block lies, and an entry has to be
 * kept as it was typed. */
#include "formats/markdown/reading.h"

#include "formats/words.h"

#include <string.h>

enum { DEEPEST = 6, MOST_INDENT = 3, LONGEST_LOOSE_HEADING = 80, LOOSE_DEPTH = 2, FENCE_LENGTH = 3 };

static void clear_section(void *data)
{
    Section *section = data;
    g_free(section->heading);
    g_string_free(section->body, TRUE);
}

static bool is_blank(const char *line)
{
    return !line || !line[strspn(line, " \t")];
}

/* People leave out the space in "##7. Hall". */
static bool read_marked_heading(const char *line, Section *section)
{
    const size_t indent = strspn(line, " ");
    const size_t depth = strspn(line + indent, "#");
    const char *words = line + indent + depth;
    if (indent > MOST_INDENT || depth < 1 || depth > DEEPEST
        || !(g_ascii_isspace(*words) || (depth > 1 && g_ascii_isalnum(*words))))
        return false;
    char *heading = g_strstrip(g_strdup(words));
    size_t end = strlen(heading);
    while (end > 0 && heading[end - 1] == '#')
        end--;
    if (end == 0 || heading[end - 1] == ' ')
        heading[end] = '\0';
    section->depth = (int32_t)depth;
    section->heading = g_strchomp(heading);
    return true;
}

static int32_t underline_depth(const char *line)
{
    if (!line || (*line != '=' && *line != '-'))
        return 0;
    const size_t length = strspn(line, *line == '=' ? "=" : "-");
    return length < FENCE_LENGTH || !is_blank(line + length) ? 0 : *line == '=' ? 1 : 2;
}

static bool is_loose_heading(const char *line)
{
    const size_t bold = g_str_has_prefix(line, "**") ? 2 : 0;
    const char *label = line + bold + (g_ascii_strncasecmp(line + bold, "room ", 5) == 0 ? 5 : 0);
    const size_t digits = strspn(label, G_CSET_DIGITS);
    return digits && (label > line || (label[digits] && strchr(".):", label[digits])));
}

/* A long line, or one that goes on after its bold part, also holds the start of its entry. */
static void read_loose_heading(const char *line, Section *section)
{
    const char *bold_end = g_str_has_prefix(line, "**") ? strstr(line + 2, "**") : NULL;
    const char *number = line + strcspn(line, G_CSET_DIGITS);
    const char *label_end = number + strspn(number, G_CSET_DIGITS ".):");
    const bool is_sentence = strlen(line) > LONGEST_LOOSE_HEADING || strpbrk(label_end, ".!?");
    const char *end = bold_end ? bold_end + 2 : is_sentence ? label_end : line + strlen(line);
    section->depth = LOOSE_DEPTH;
    section->heading = g_strndup(line, (gsize)(end - line));
    g_string_append_c(g_string_append(section->body, end + strspn(end, " :")), '\n');
}

/* Returns how many lines the heading takes, or 0 when there is none. */
static int32_t read_heading(char *const *line, bool opens_block, bool loose, Section *section)
{
    if (read_marked_heading(*line, section))
        return 1;
    if (opens_block && !is_blank(*line) && !strchr("-+|> \t", **line) && !g_str_has_prefix(*line, "* ")
        && strlen(*line) <= LONGEST_LOOSE_HEADING && g_ascii_strncasecmp(*line, "exits:", 6) != 0
        && underline_depth(line[1])) {
        section->depth = underline_depth(line[1]);
        section->heading = g_strstrip(g_strdup(*line));
        return 2;
    }
    if (!loose || !is_loose_heading(*line))
        return 0;
    read_loose_heading(*line, section);
    return 1;
}

static bool is_fence(const char *line)
{
    line += strspn(line, " ");
    return (g_str_has_prefix(line, "```") && !strchr(line + strspn(line, "`"), '`'))
           || g_str_has_prefix(line, "~~~");
}

/* A fence that is never closed would swallow every later room. */
static int32_t fenced_lines(char *const *lines)
{
    for (int32_t count = 1; is_fence(*lines) && lines[count]; count++)
        if (is_fence(lines[count]))
            return count + 1;
    return 1;
}

GArray *sections_split(const char *text, bool loose)
{
    GArray *sections = g_array_new(FALSE, FALSE, sizeof(Section));
    g_array_set_clear_func(sections, clear_section);
    g_autofree char *plain = with_plain_spaces(text);
    g_auto(GStrv) lines = g_strsplit(plain, "\n", -1);
    Section open = {.line = 1, .body = g_string_new(NULL)};
    Section next = {.body = g_string_new(NULL)};
    bool opens_block = true;
    for (int32_t at = 0; lines[at];) {
        const int32_t heading_lines =
            is_fence(lines[at]) ? 0 : read_heading(&lines[at], opens_block, loose, &next);
        opens_block = heading_lines || is_blank(lines[at]);
        if (heading_lines) {
            g_array_append_val(sections, open);
            open = next;
            open.line = at + 1;
            next = (Section){.body = g_string_new(NULL)};
            at += heading_lines;
            continue;
        }
        for (const int32_t end = at + fenced_lines(&lines[at]); at < end; at++)
            g_string_append_c(g_string_append(open.body, lines[at]), '\n');
    }
    clear_section(&next);
    return g_array_append_val(sections, open);
}
