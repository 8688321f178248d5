#include "layout/dice/chart.h"

#include "base/each.h"
#include "base/error.h"

#include <string.h>

enum { MOST_NUMBER = 1000000 };

static const char TIMES_SIGN[] = "\u00d7";

/* A run of letters or of digits. Its length is 0 at the end of the text. */
typedef struct {
    const char *start;
    size_t length;
} Token;

static bool token_is(Token token, const char *word, size_t length)
{
    return token.length == length && g_ascii_strncasecmp(token.start, word, length) == 0;
}

/* Words that make a row read well and change nothing. */
static bool is_filler(Token token)
{
    static const Token fillers[] = {{"a", 1},    {"and", 3},  {"feet", 4}, {"ft", 2},
                                    {"into", 4}, {"of", 2},   {"sq", 2},   {"the", 3},
                                    {"to", 2},   {"then", 4}, {"wide", 4}, {"with", 4}};
    for (size_t i = 0; i < G_N_ELEMENTS(fillers); i++)
        if (token_is(token, fillers[i].start, fillers[i].length))
            return true;
    return false;
}

/* As in "1,000". */
static bool is_thousands_comma(const char *text)
{
    return text[0] == ',' && strspn(text + 1, "0123456789") == 3;
}

static size_t token_length(const char *text)
{
    size_t length = 0;
    if (g_ascii_isdigit(*text))
        while (g_ascii_isdigit(text[length]) || is_thousands_comma(text + length))
            length++;
    else
        while (g_ascii_isalpha(text[length]))
            length++;
    return *text == '#' ? 1 : length;
}

/* Passes over punctuation, fillers and remarks in brackets. */
static Token next_token(const char **text)
{
    while (**text) {
        const Token token = {*text, token_length(*text)};
        if (**text == TIMES_SIGN[0] && g_str_has_prefix(*text, TIMES_SIGN)) {
            *text += strlen(TIMES_SIGN);
            return (Token){"x", 1};
        }
        *text += **text == '(' ? strcspn(*text, ")") : MAX(token.length, 1);
        if (token.length && !is_filler(token))
            return token;
    }
    return (Token){*text, 0};
}

static int32_t number_of(Token token)
{
    int32_t number = 0;
    for (size_t i = 0; i < token.length; i++)
        if (token.start[i] != ',')
            number = MIN(number * 10 + token.start[i] - '0', MOST_NUMBER);
    return number;
}

/* What follows the phrase in a text that starts with it, or NULL. */
static const char *match_phrase(const Phrase *phrase, const char *text, Term *term)
{
    *term = (Term){.word = phrase->word, .value = phrase->value};
    int32_t *number = term->numbers;
    const char *pattern = phrase->pattern;
    for (Token wanted = next_token(&pattern); wanted.length; wanted = next_token(&pattern)) {
        const Token found = next_token(&text);
        if (*wanted.start == '#' && g_ascii_isdigit(*found.start))
            *number++ = number_of(found);
        else if (*wanted.start == '#' || !token_is(found, wanted.start, wanted.length))
            return NULL;
    }
    return text;
}

/* Takes the longest phrase that starts the text. */
static const Phrase *take_term(const Phrase *phrases, const char **text, Term *term)
{
    const Phrase *longest = NULL;
    const char *start = *text;
    for (const Phrase *phrase = phrases; phrase->pattern; phrase++) {
        Term matched;
        const char *rest = match_phrase(phrase, start, &matched);
        if (rest && rest > *text) {
            longest = phrase;
            *text = rest;
            *term = matched;
        }
    }
    return longest;
}

static bool read_result(const Phrase *phrases, const char *text, Result *result)
{
    bool has_lead = false;
    for (const char *rest = text; next_token(&rest).length; rest = text) {
        Term term;
        const Phrase *phrase = take_term(phrases, &text, &term);
        if (!phrase || result->count == MOST_TERMS)
            return false;
        result->terms[result->count++] = term;
        if (!has_lead && !phrase->is_extra)
            result->lead = term;
        has_lead |= !phrase->is_extra;
    }
    return has_lead;
}

static bool fail_row(const Table *table, const TableRow *row, const Phrase *phrases, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (const Phrase *phrase = phrases; phrase->pattern; phrase++)
        g_string_append_printf(known, "%s'%s'%s", phrase == phrases ? "" : ", ", phrase->pattern,
                               phrase->is_extra ? " (added to another)" : "");
    g_autofree char *start = g_utf8_substring(row->text, 0, MIN(g_utf8_strlen(row->text, -1), 60));
    return fail(error, "%s:%d: cannot map '%s'; a row here says %s", table->path, row->line, start,
                g_strdelimit(known->str, "#", 'N'));
}

bool chart_read(Chart *chart, Tables *tables, const ChartSource *source, GError **error)
{
    chart->table = tables_get(tables, source->table, error);
    if (!chart->table)
        return false;
    chart->results = g_new0(Result, chart->table->rows->len);
    EACH_VALUE (const TableRow, row, chart->table->rows)
        if (source->phrases->word != WORD_ANYTHING
            && !read_result(source->phrases, row->text, &chart->results[row_index]))
            return fail_row(chart->table, row, source->phrases, error);
    return true;
}

void chart_clear(Chart *chart)
{
    g_clear_pointer(&chart->results, g_free);
}

const Term *result_find(const Result *result, Word word)
{
    for (int32_t i = 0; i < result->count; i++)
        if (result->terms[i].word == word)
            return &result->terms[i];
    return NULL;
}
