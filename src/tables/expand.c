/* Turning a row into a result: its dice, choices, words and other tables. */
#include "base/each.h"
#include "base/error.h"
#include "base/limit.h"
#include "base/numeral.h"
#include "tables/tables.h"

#include <string.h>

/* Work is counted in bytes read and dice thrown, so that tables that multiply are stopped early. */
enum { MOST_WORK = 4000000, WORK_A_REFERENCE = 100, MOST_WORD_BYTES = 80 };

static const char ROLL_ON[] = "/rollon(";

typedef struct {
    const Expansion *expansion;
    bool only_checks; /* visits every choice, and enters no other table */
    int32_t depth;
    int64_t work;
    GError **error;
} Run;

/* Part of a row's text. */
typedef struct {
    const Table *table;
    const TableRow *row;
    const char *start, *end;
} Span;

static bool expand_span(Run *run, Span span, GString *into);

static Span whole_row(const Table *table, const TableRow *row)
{
    return (Span){table, row, row->text, row->text + strlen(row->text)};
}

static Span part_of(Span span, const char *start, const char *end)
{
    return (Span){span.table, span.row, start, end};
}

static bool blame(const Run *run, Span span)
{
    g_prefix_error(run->error, "%s:%d: ", span.table->path, span.row->line);
    return false;
}

static bool starts_with(const char *at, const char *end, const char *mark)
{
    const size_t length = strlen(mark);
    return (size_t)(end - at) >= length && memcmp(at, mark, length) == 0;
}

/* The first `mark` outside any inner brackets, or else `end`. */
static const char *find_outermost(const char *at, const char *end, const char *mark)
{
    for (int32_t depth = 0; at < end; at++) {
        if (depth == 0 && *at == *mark && starts_with(at, end, mark))
            return at;
        if ((*at == '[' || *at == ']') && at + 1 < end && at[1] == *at)
            depth += *at++ == '[' ? 1 : -1;
    }
    return end;
}

static const TableRow *pick_row(const Expansion *expansion, const Table *table, GError **error)
{
    const TableRow *row = expansion->pick ? expansion->pick(table, expansion->random, expansion->data)
                                          : table_roll(table, expansion->random, NULL);
    if (!row)
        fail(error, "%s has no row that fits", table->path);
    return row;
}

static bool expand_choice(Run *run, Span span, GString *into)
{
    int32_t count = 1;
    for (const char *at = span.start; (at = find_outermost(at, span.end, "|")) < span.end; at++)
        count++;
    const int32_t chosen = run->only_checks ? 0 : random_below(run->expansion->random, count);
    const char *start = span.start;
    for (int32_t i = 0; i < count; i++) {
        const char *end = find_outermost(start, span.end, "|");
        if ((run->only_checks || i == chosen) && !expand_span(run, part_of(span, start, end), into))
            return false;
        start = end + 1;
    }
    return true;
}

static bool looks_like_dice(const char *text)
{
    return text[strspn(text, "0123456789dDxX*%+-, ")] == '\0' && strpbrk(text, "0123456789%");
}

static bool expand_name(Run *run, Span span, const char *name, GString *into)
{
    const Expansion *expansion = run->expansion;
    Dice dice;
    if (dice_parse(name, &dice, NULL)) {
        run->work += dice.count;
        if (!run->only_checks)
            numeral_append(into, dice_roll(dice, expansion->random));
        return true;
    }
    if (looks_like_dice(name) && !tables_has(expansion->tables, name))
        return dice_parse(name, &dice, run->error) || blame(run, span);
    const Table *table = tables_follow(expansion->tables, span.table, name, run->error);
    if (!table)
        return blame(run, span);
    if (run->only_checks)
        return true;
    const TableRow *row = pick_row(expansion, table, run->error);
    return row && expand_span(run, whole_row(table, row), into);
}

static bool expand_reference(Run *run, Span span, GString *into)
{
    if (find_outermost(span.start, span.end, "|") < span.end)
        return expand_choice(run, span, into);
    g_autoptr(GString) name = g_string_new(NULL);
    if (!expand_span(run, span, name))
        return false;
    /* A name built from other results is known only once they are rolled. */
    const size_t length = (size_t)(span.end - span.start);
    if (run->only_checks && (memchr(span.start, '{', length) || memchr(span.start, '[', length)))
        return true;
    return expand_name(run, span, g_strstrip(name->str), into);
}

/* The text that follows a {word} that was filled, or NULL. */
static const char *fill_word(const Expansion *expansion, const char *at, const char *end, GString *into)
{
    const char *close = memchr(at, '}', (size_t)MIN(end - at, MOST_WORD_BYTES));
    if (!close || !expansion->fill)
        return NULL;
    g_autofree char *word = g_strndup(at + 1, (size_t)(close - at - 1));
    return expansion->fill(word, into, expansion->data) ? close + 1 : NULL;
}

static bool expand_pieces(Run *run, Span span, GString *into)
{
    for (const char *at = span.start; at < span.end;) {
        const bool is_bracket = *at == '[' && starts_with(at, span.end, "[[");
        if (is_bracket || (*at == '/' && starts_with(at, span.end, ROLL_ON))) {
            const char *closer = is_bracket ? "]]" : ")";
            const char *start = at + strlen(is_bracket ? "[[" : ROLL_ON);
            const char *end = find_outermost(start, span.end, closer);
            if (end == span.end)
                return fail(run->error, "a reference lacks its closing %s", closer) || blame(run, span);
            if (!expand_reference(run, part_of(span, start, end), into))
                return false;
            at = end + strlen(closer);
            continue;
        }
        const char *after = *at == '{' ? fill_word(run->expansion, at, span.end, into) : NULL;
        if (!after) {
            after = at + 1 + strcspn(at + 1, "[/{|])");
            after = MIN(after, span.end);
            g_string_append_len(into, at, after - at);
        }
        at = after;
    }
    return true;
}

static bool expand_span(Run *run, Span span, GString *into)
{
    run->work += WORK_A_REFERENCE + (span.end - span.start);
    if (run->depth > LIMIT_TABLE_DEPTH)
        return fail(run->error, "runaway recursion: past the limit of tables nested %d deep",
                    LIMIT_TABLE_DEPTH)
               || blame(run, span);
    if (run->work > MOST_WORK)
        return fail(run->error,
                    "the tables multiply: one result is past the limit of %d MB of text and rolls",
                    MOST_WORK / 1000000)
               || blame(run, span);
    run->depth++;
    const bool expanded = expand_pieces(run, span, into);
    run->depth--;
    return expanded;
}

char *expand_row(const Expansion *expansion, const Table *table, const TableRow *row, GError **error)
{
    Run run = {.expansion = expansion, .error = error};
    GString *result = g_string_sized_new(strlen(row->text));
    const bool expanded = expand_span(&run, whole_row(table, row), result);
    return g_string_free(result, !expanded);
}

char *expand_table(const Expansion *expansion, const char *name, GError **error)
{
    const Table *table = tables_get(expansion->tables, name, error);
    const TableRow *row = table ? pick_row(expansion, table, error) : NULL;
    return row ? expand_row(expansion, table, row, error) : NULL;
}

bool table_check_references(Tables *tables, const Table *table, GError **error)
{
    const Expansion expansion = {.tables = tables};
    g_autoptr(GString) unused = g_string_new(NULL);
    EACH_VALUE (const TableRow, row, table->rows) {
        Run run = {.expansion = &expansion, .only_checks = true, .error = error};
        if (!expand_span(&run, whole_row(table, row), g_string_truncate(unused, 0)))
            return false;
    }
    return true;
}
