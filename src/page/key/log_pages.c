/* The rolls and the working behind a dungeon. */
#include "model/prose.h"
#include "page/key/front.h"

static const char *const NO_LOG =
    "There is no log: only a dungeon that can be rolled again from its recipe has one.";

typedef enum { LINE_TEXT, LINE_ITEM, LINE_TABLE } LineKind;

static LineKind kind_of(const char *line)
{
    line += strspn(line, " ");
    const char *after_number = line + strspn(line, "0123456789");
    if (g_str_has_prefix(line, "- ") || (after_number > line && g_str_has_prefix(after_number, ". ")))
        return LINE_ITEM;
    return line[0] == '|' ? LINE_TABLE : LINE_TEXT;
}

/* Each line is a block of its own, except that items make up a list and rows a table. */
static char *log_as_markdown(const Dungeon *dungeon)
{
    g_autoptr(GString) markdown = g_string_new(NULL);
    LineKind last = LINE_TEXT;
    EACH (const char, entry, dungeon->log) {
        const LineKind kind = kind_of(entry);
        g_string_append(markdown, kind == last && kind != LINE_TEXT ? "\n" : "\n\n");
        g_string_append(markdown, entry);
        while (markdown->len > 0 && markdown->str[markdown->len - 1] == '\n')
            g_string_truncate(markdown, markdown->len - 1);
        const char *last_line = memrchr(markdown->str, '\n', markdown->len);
        last = kind_of(last_line ? last_line + 1 : markdown->str);
    }
    return prose_resolve(dungeon, markdown->str);
}

bool add_log_pages(const Packet *packet, G_GNUC_UNUSED GError **error)
{
    const GPtrArray *log = packet->dungeon->log;
    g_autofree char *markdown = log && log->len > 0 ? log_as_markdown(packet->dungeon) : g_strdup(NO_LOG);
    Flow *flow = flow_for_game_master(packet, false);
    flow->columns = MAX(1, flow->columns / 2); /* wide ones, for its tables */
    flow_add_title(flow, title_of(packet->dungeon), "The log: how it was rolled", "Log");
    flow_add_markdown(flow, markdown);
    flow_finish(flow);
    return true;
}
