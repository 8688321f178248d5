#include "cli/messages.h"

#include <stdio.h>
#include <string.h>

bool refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
    va_end(arguments);
    return false;
}

/* A title from a downloaded file must not break the line or steer the terminal. */
static void put_line(const char *prefix, const char *text)
{
    g_autofree char *line = g_strdup(text);
    for (char *next = line; *next; next++)
        if (g_ascii_iscntrl(*next))
            *next = ' ';
    fprintf(stderr, "%s%s\n", prefix, line);
}

void say(const Invocation *invocation, const char *format, ...)
{
    if (invocation_has(invocation, "quiet"))
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    put_line("", line);
}

void say_error(const GError *error)
{
    put_line("undercroft: ", error->message);
}

void say_warnings(GStrv lines)
{
    g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **line = lines; *line; line++)
        if (g_hash_table_add(said, *line))
            put_line("undercroft: warning: ", *line);
    g_strfreev(lines);
}

void say_troubles(UcDungeon *dungeon)
{
    say_warnings(uc_dungeon_take_warnings(dungeon));
    say_warnings(uc_dungeon_faults(dungeon));
}

void say_summary(const Invocation *invocation, UcDungeon *dungeon)
{
    const UcAudit audit = uc_dungeon_audit(dungeon);
    const char *seed = uc_dungeon_seed(dungeon);
    say(invocation, "%s%s%s%s", uc_dungeon_title(dungeon), seed ? " (seed " : "", seed ? seed : "",
        seed ? ")" : "");
    g_autofree char *reach = audit.connected
                                 ? g_strdup("every room can be reached")
                                 : g_strdup_printf("only %d can be reached", audit.reachable_rooms);
    say(invocation, "%d room%s asked for, %d fit; %.0f%% of the grid is floor; %s.", audit.rooms_requested,
        audit.rooms_requested == 1 ? "" : "s", audit.rooms, audit.floor_percent, reach);
    if (audit.rooms < audit.rooms_requested && invocation->command == &DUNGEON_COMMAND)
        say(invocation, "To fit them all, give a larger --grid or none, or ask for fewer --rooms.");
    say_troubles(dungeon);
}

bool answer(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return uc_file_write("-", bytes, error);
}

bool answer_lines(char **lines, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (; *lines; lines++)
        g_string_append_printf(text, "%s\n", *lines);
    return answer(text->str, error);
}
