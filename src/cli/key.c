#include "cli/key.h"

#include "cli/messages.h"

bool take_key(const Invocation *invocation, UcDungeon *dungeon, GError **error)
{
    const char *path = invocation_value(invocation, "key");
    if (!path)
        return true;
    g_autofree char *changed = uc_dungeon_read_key(dungeon, path, error);
    if (changed && *changed)
        say(invocation, "Rooms taken from %s: %s.", path, changed);
    return changed != NULL;
}
