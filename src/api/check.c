/* The audit, as figures, as JSON and as sentences. */
#include "api/shared.h"

#include <jansson.h>

enum { MOST_NUMBERS_LISTED = 40 };

static const Audit *audit_of(UcDungeon *dungeon)
{
    if (!dungeon->audit.cut_off)
        dungeon->audit = audit_dungeon(dungeon->dungeon, api_plans(dungeon));
    return &dungeon->audit;
}

UcAudit uc_dungeon_audit(UcDungeon *dungeon)
{
    const Audit *audit = audit_of(dungeon);
    return (UcAudit){
        .levels = (int32_t)dungeon->dungeon->levels->len,
        .rooms_requested = audit->rooms_requested,
        .rooms = audit->rooms,
        .reachable_rooms = audit->reachable_rooms,
        .floor_percent = audit->floor_percent,
        .loops = audit->loops,
        .entrances = audit->entrances,
        .dead_end_rooms = audit->dead_end_rooms,
        .doors = audit->doors,
        .secret_doors = audit->secret_doors,
        .locked_doors = audit->locked_doors,
        .secret_doors_without_clue = audit->secret_doors_without_clue,
        .one_way_traps = audit->one_way_traps,
        .connected = audit->connected,
        .locks_solvable = audit->locks_solvable,
        .goal_needs_secret = audit->goal_needs_secret,
    };
}

static json_t *json_numbers(const GArray *numbers)
{
    json_t *list = json_array();
    EACH_VALUE (const int32_t, number, numbers)
        json_array_append_new(list, json_integer(*number));
    return list;
}

char *uc_dungeon_audit_json(UcDungeon *dungeon)
{
    const Audit *audit = audit_of(dungeon);
    const struct {
        const char *name;
        json_t *value;
    } members[] = {
        {"levels", json_integer(dungeon->dungeon->levels->len)},
        {"rooms_requested", json_integer(audit->rooms_requested)},
        {"rooms", json_integer(audit->rooms)},
        {"floor_percent", json_real(round(audit->floor_percent * 10) / 10)},
        {"reachable_rooms", json_integer(audit->reachable_rooms)},
        {"unreachable_rooms", json_numbers(audit->cut_off)},
        {"connected", json_boolean(audit->connected)},
        {"loops", json_integer(audit->loops)},
        {"entrances", json_integer(audit->entrances)},
        {"dead_end_rooms", json_integer(audit->dead_end_rooms)},
        {"doors", json_integer(audit->doors)},
        {"secret_doors", json_integer(audit->secret_doors)},
        {"secret_doors_without_clue", json_integer(audit->secret_doors_without_clue)},
        {"locked_doors", json_integer(audit->locked_doors)},
        {"locks_solvable", json_boolean(audit->locks_solvable)},
        {"goal_needs_secret", json_boolean(audit->goal_needs_secret)},
        {"one_way_traps", json_integer(audit->one_way_traps)},
        {"portals_off_their_walls", json_numbers(audit->blocked_doors)},
    };
    json_auto_t *report = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++)
        json_object_set_new(report, members[i].name, members[i].value);
    return json_dumps(report, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
}

static void add_listing(GPtrArray *faults, const GArray *numbers, const char *noun, const char *predicate)
{
    if (!numbers->len)
        return;
    GString *line = g_string_new(noun);
    g_string_append(line, numbers->len > 1 ? "s " : " ");
    for (guint i = 0; i < MIN(numbers->len, MOST_NUMBERS_LISTED); i++)
        g_string_append_printf(line, "%s%d", i ? ", " : "", g_array_index(numbers, int32_t, i));
    if (numbers->len > MOST_NUMBERS_LISTED)
        g_string_append_printf(line, " and %u more", numbers->len - MOST_NUMBERS_LISTED);
    g_string_append_printf(line, " %s", predicate);
    g_ptr_array_add(faults, g_string_free(line, FALSE));
}

GStrv uc_dungeon_faults(UcDungeon *dungeon)
{
    const Audit *audit = audit_of(dungeon);
    g_autoptr(GPtrArray) faults = g_ptr_array_new();
    add_listing(faults, audit->cut_off, "room", "cannot be reached from the entrance");
    add_listing(faults, audit->blocked_doors, "portal",
                "must lie on the walls of both areas, or there is no way through");
    if (!audit->locks_solvable)
        g_ptr_array_add(faults, g_strdup("a lock cannot be opened, because its key cannot be reached first"));
    if (audit->goal_needs_secret && audit->connected)
        g_ptr_array_add(faults, g_strdup("the goal can be reached only through a secret door"));
    if (audit->one_way_traps)
        g_ptr_array_add(faults, g_strdup_printf("one-way doors leave no way back from %d of the rooms",
                                                audit->one_way_traps));
    return api_take_lines(faults);
}
