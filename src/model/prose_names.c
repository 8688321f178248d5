/* Rooms as people speak of them, in rumours and handouts, which have no numbers. */
#include "model/prose.h"

#include <string.h>

char *prose_room_name(const Area *area)
{
    g_autofree char *name = g_strdup(area->name && *area->name ? area->name : "room");
    if (!strpbrk(name + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        name[0] = g_ascii_tolower(name[0]);
    const char *purpose = area->entry.purpose;
    if (purpose && *purpose && (g_str_has_suffix(name, purpose) || g_str_has_prefix(name, purpose))
        && !g_str_equal(purpose, "room"))
        return g_strdup(purpose);
    return g_strdup(name + (g_ascii_strncasecmp(name, "the ", strlen("the ")) == 0 ? strlen("the ") : 0));
}

static void replace_in(char **text, const char *old, const char *replacement)
{
    GString *changed = g_string_new(*text);
    g_string_replace(changed, old, replacement, 0);
    g_free(*text);
    *text = g_string_free(changed, FALSE);
}

/* What follows "The" or "the". */
static char *after_article(const char *name)
{
    g_autofree char *escaped = prose_escape(name);
    return g_strconcat("he ", escaped, NULL);
}

static void follow(Dungeon *dungeon, Id about, char **text, char **room_name)
{
    const Area *area = dungeon_area(dungeon, about);
    g_autofree char *name = area && *text && **text && *room_name ? prose_room_name(area) : NULL;
    if (!name || g_str_equal(name, *room_name))
        return;
    g_autofree char *old_text = g_strdup(*text);
    g_autofree char *old = after_article(*room_name);
    g_autofree char *replacement = after_article(name);
    replace_in(text, old, replacement);
    if (dungeon->overview.written)
        replace_in(&dungeon->overview.written, old_text, *text);
    g_free(*room_name);
    *room_name = g_steal_pointer(&name);
}

void prose_follow_renames(Dungeon *dungeon)
{
    EACH (Rumour, rumour, dungeon->overview.rumours)
        follow(dungeon, rumour->about, &rumour->text, &rumour->room_name);
    EACH (Handout, handout, dungeon->overview.handouts)
        follow(dungeon, handout->about, &handout->text, &handout->room_name);
}
