#include "layout/dice/journal.h"

#include "model/area.h"

#include <string.h>

typedef struct {
    const Block *at;
    const char *subject;
    Dice dice; /* no sides for an event */
    int32_t roll;
    char *result;
    char *note;
} Record;

static void clear_record(void *data)
{
    Record *record = data;
    g_free(record->result);
    g_free(record->note);
}

GArray *journal_new(const Dungeon *dungeon)
{
    if (!dungeon->log)
        return NULL;
    GArray *journal = g_array_new(FALSE, FALSE, sizeof(Record));
    g_array_set_clear_func(journal, clear_record);
    return journal;
}

G_GNUC_PRINTF(3, 4) static void add_record(Walk *walk, Record record, const char *format, ...)
{
    if (!walk->journal)
        return;
    va_list arguments;
    va_start(arguments, format);
    record.result = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_array_append_val(walk->journal, record);
}

static Record roll_die(Walk *walk, const char *subject, int32_t sides, const Block *at)
{
    return (Record){at, subject, {1, sides, 1, 0}, .roll = random_between(walk->random, 1, sides)};
}

const Result *roll_chart_with(Walk *walk, Random *random, int32_t chart, const Block *at)
{
    const Table *table = walk->charts[chart].table;
    Record record = {at, strchr(walk->rules->charts[chart].table, '/') + 1, .dice = table->dice};
    const TableRow *row = table_roll(table, random, &record.roll);
    add_record(walk, record, "%s", row->text);
    return chart_result(&walk->charts[chart], row);
}

const Result *roll_chart(Walk *walk, int32_t chart, const Block *at)
{
    return roll_chart_with(walk, walk->random, chart, at);
}

int32_t roll_length(Walk *walk, int32_t sides, int32_t bonus, const Block *at)
{
    const Record record = roll_die(walk, "length", sides, at);
    add_record(walk, record, "%d ft", (record.roll + bonus) * FEET_A_SQUARE);
    return record.roll + bonus;
}

int32_t roll_choice(Walk *walk, const char *subject, const char *const *choices, const Block *at)
{
    const Record record = roll_die(walk, subject, (int32_t)g_strv_length((GStrv)choices), at);
    add_record(walk, record, "%s", choices[record.roll - 1]);
    return record.roll - 1;
}

bool roll_percent(Walk *walk, const char *subject, int32_t percent, const Block *at)
{
    const Record record = roll_die(walk, subject, 100, at);
    add_record(walk, record, "%s", record.roll <= percent ? "yes" : "no");
    return record.roll <= percent;
}

void journal_event(Walk *walk, const char *event, const Block *at)
{
    add_record(walk, (Record){at, .subject = ""}, "%s", event);
}

void journal_note(Walk *walk, const char *format, ...)
{
    if (!walk->journal || !walk->journal->len)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Record *last = &g_array_index(walk->journal, Record, walk->journal->len - 1);
    g_autofree char *earlier = last->note;
    last->note = earlier ? g_strconcat(earlier, "; ", note, NULL) : g_steal_pointer(&note);
}

static char *place_of(const Block *block, Point origin)
{
    if (!block)
        return g_strdup("");
    if (block->kind == BLOCK_ROOM)
        return g_strdup_printf("room {#%d}", block->area->id);
    return g_strdup_printf("%d, %d%s", block->box.x - origin.x + 1, block->box.y - origin.y + 1,
                           block->removed ? " (filled in)" : "");
}

/* A user's row stays text in the log's table. */
static char *escaped(const char *text)
{
    GString *safe = g_string_new(NULL);
    for (; *text; text++) {
        if (strchr("\\|*_`[]<>&{}~", *text))
            g_string_append_c(safe, '\\');
        g_string_append_c(safe, *text);
    }
    return g_string_free(safe, FALSE);
}

static void write_record(Dungeon *dungeon, const Record *record, Point origin)
{
    g_autofree char *place = place_of(record->at, origin);
    g_autofree char *dice = record->dice.sides ? dice_to_text(record->dice) : NULL;
    g_autofree char *roll = dice ? g_strdup_printf("%s: %d", dice, record->roll) : g_strdup("");
    g_autofree char *result = escaped(record->result);
    dungeon_log(dungeon, "| %s | %s | %s | %s | %s |", place, record->subject, roll, result,
                record->note ? record->note : "");
}

void journal_write(const Walk *walk)
{
    if (!walk->journal)
        return;
    Dungeon *dungeon = walk->site->dungeon;
    Rect floor = {0};
    EACH (const Area, area, walk->site->level->areas)
        floor = rect_union(floor, area_bounds(area));
    dungeon_log(dungeon, "## The rolls for level %d", walk->site->level->number);
    dungeon_log(dungeon, "A place in a passage is its square, counted east from the westmost floor and south "
                         "from the northmost. "
                         "A passage that came to nothing is filled in.");
    dungeon_log(dungeon, "| Place | Table | Roll | Result | Adjustment |");
    dungeon_log(dungeon, "|---|---|---|---|---|");
    EACH_VALUE (const Record, record, walk->journal)
        write_record(dungeon, record, (Point){floor.x / SQUARE, floor.y / SQUARE});
}
