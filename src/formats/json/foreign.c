#include "formats/json/foreign.h"

#include <stdlib.h>

static json_t *part_of(json_t **node, const char *part)
{
    if (!*node)
        *node = json_pack("{s{}s{}}", "own", "inside");
    return json_object_get(*node, part);
}

void foreign_keep(json_t **node, const char *name, json_t *value)
{
    json_object_set(part_of(node, "own"), name, value);
}

void foreign_nest(json_t **node, const char *name, json_t *child)
{
    if (child)
        json_object_set_new(part_of(node, "inside"), name, child);
}

char *foreign_identity(const json_t *item)
{
    const json_t *id = json_object_get(item, "id");
    const json_t *number = json_object_get(item, "number");
    char *dumped = json_dumps(id ? id : number ? number : item, JSON_COMPACT | JSON_ENCODE_ANY);
    char *identity = g_strdup(dumped);
    free(dumped);
    return identity;
}

static void restore_items(const json_t *array, const json_t *inside)
{
    size_t index = 0;
    json_t *item = NULL;
    json_array_foreach (array, index, item) {
        g_autofree char *identity = foreign_identity(item);
        foreign_restore(item, json_object_get(inside, identity));
    }
}

static void restore_members(json_t *object, json_t *inside)
{
    const char *name = NULL;
    const json_t *child = NULL;
    json_object_foreach (inside, name, child) {
        /* An object with nothing of ours in it was left out. */
        if (!json_object_get(object, name) && json_object_size(json_object_get(child, "own")))
            json_object_set_new(object, name, json_object());
        foreign_restore(json_object_get(object, name), child);
    }
}

void foreign_restore(json_t *value, const json_t *node)
{
    if (!node || !value)
        return;
    json_t *inside = json_object_get(node, "inside");
    if (json_is_array(value)) {
        restore_items(value, inside);
    } else {
        restore_members(value, inside);
        json_object_update_missing(value, json_object_get(node, "own"));
    }
}
