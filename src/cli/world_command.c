#include "cli/deliver.h"
#include "cli/messages.h"

static const UcOption OPTIONS[] = {
    {"json", NULL, "Print the continents, oceans, straits and sites, and with --at that triangle, as JSON",
     NULL, false},
    {0},
};

/* The printer's options, less those that only a dungeon has a use for. */
static bool describe_page_option(size_t index, UcOption *option)
{
    static const char *const for_dungeons[] = {"reveal",  "px-per-square", "codes",
                                               "cutouts", "battle-scale",  NULL};
    static const char *const pages[] = {"map", "key", "player", "globe", "all", NULL};
    for (size_t i = 0; uc_printer_option(i, option); i++) {
        if (g_strv_contains(for_dungeons, option->name) || index-- > 0)
            continue;
        if (g_str_equal(option->name, "pages"))
            *option = (UcOption){"pages", "LIST", "Any of map, key, player and globe; or all", pages, false};
        return true;
    }
    return false;
}

static const OptionGroup WORLD_GROUP = {"World", .describe = uc_world_option};
static const OptionGroup VIEW_GROUP = {"View", .describe = uc_world_view_option};
static const OptionGroup REPORT_GROUP = {"Report", .table = OPTIONS};
static const OptionGroup PAGES_GROUP = {"Pages", .describe = describe_page_option};

static bool set_in_world(void *world, const char *name, const char *value, GError **error)
{
    return uc_world_set(world, name, value, error);
}

static bool set_in_printer(void *printer, const char *name, const char *value, GError **error)
{
    return uc_printer_set(printer, name, value, error);
}

static GPtrArray *make(void *world, UcPrinter *printer, UcFormat format, GError **error)
{
    return uc_world_print(world, printer, format, error);
}

static void announce(const Invocation *invocation, void *world)
{
    g_autofree char *title = uc_world_title(world, NULL);
    g_autofree char *summary = uc_world_summary(world, NULL);
    say(invocation, "%s (seed %s): %s", title, uc_world_seed(world), summary);
}

static bool any_given(const Invocation *invocation, const OptionGroup *group)
{
    for (guint i = 0; i < invocation->given->len; i++)
        if (g_array_index(invocation->given, Given, i).group == group)
            return true;
    return false;
}

static bool saves(const GArray *targets)
{
    for (guint i = 0; i < targets->len; i++)
        if (g_array_index(targets, Target, i).format == UC_FORMAT_JSON)
            return true;
    return false;
}

static bool deliver_world(const Invocation *invocation, UcWorld *world, UcPrinter *printer, GError **error)
{
    if (invocation_has(invocation, "json") && g_strcmp0(invocation_value(invocation, "output"), "-") == 0)
        return refuse(error, "--json and `-o -` both want standard output; give one");
    g_autofree char *title = uc_world_title(world, error);
    if (!title)
        return false;
    const bool changed = uc_world_is_saved_file(world) && any_given(invocation, &WORLD_GROUP);
    Delivery delivery = {
        {title, uc_world_seed(world), false, invocation->operand, uc_world_is_saved_file(world), changed},
        make,
        world,
        announce};
    const bool named = invocation_has(invocation, "output");
    const bool wants_pages = any_given(invocation, &PAGES_GROUP) || invocation_has(invocation, "format");
    if (!named && changed) {
        /* The file is updated, and pages that were asked for as well go to a file of their own. */
        g_autoptr(UcPrinter) saver = uc_printer_new();
        if (!deliver(invocation, saver, &delivery, error))
            return false;
        delivery.origin.was_changed = false;
        delivery.announce = NULL;
    }
    if (!named && !wants_pages && (changed || invocation_has(invocation, "json")))
        return true;
    g_autoptr(GArray) targets = targets_for(invocation, &delivery.origin, error);
    if (!targets || !deliver_to(invocation, printer, &delivery, targets, error))
        return false;
    if (named && changed && !saves(targets))
        say(invocation, "%s is unchanged; to keep the edits, add -o %s", invocation->operand,
            invocation->operand);
    return true;
}

static ExitStatus run(const Invocation *invocation, GError **error)
{
    g_autoptr(UcPrinter) printer = uc_printer_new();
    g_autoptr(UcWorld) world =
        invocation->operand ? uc_world_open(invocation->operand, error) : uc_world_new();
    if (!world || !invocation_apply(invocation, &WORLD_GROUP, set_in_world, world, error)
        || !invocation_apply(invocation, &VIEW_GROUP, set_in_world, world, error)
        || !invocation_apply(invocation, &PAGES_GROUP, set_in_printer, printer, error)
        || !deliver_world(invocation, world, printer, error))
        return EXIT_BAD_INPUT;
    if (!invocation_has(invocation, "json"))
        return EXIT_DONE;
    g_autofree char *report = uc_world_json(world, error);
    return status_of(report && answer(report, error));
}

const Command WORLD_COMMAND = {
    .name = "world",
    .operand = "[SOURCE]",
    .summary = "Roll, zoom into or edit a planet; a saved world is updated unless -o is given",
    .examples = "undercroft world\n"
                "undercroft world --rolls 10,12,16,4,15,18,19,11,3,3 -o world.json -o world.pdf\n"
                "undercroft world world.json --set 19:2:1=ocean --set 8:4:4=land\n"
                "undercroft world world.json --at 19:2 --grid -o coast.png\n"
                "undercroft world world.json --explore 19:2:3,19:2:4 --pages player\n",
    .groups = {&WORLD_GROUP, &VIEW_GROUP, &REPORT_GROUP, &PAGES_GROUP, &FILES_GROUP},
    .run = run,
};
