#include "support/worlds.h"

#include "support/suite.h"

World *world_from(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *options = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_auto(GStrv) words = g_strsplit(options, " ", -1);
    g_auto(WorldRecipe) recipe = world_recipe_default();
    g_autoptr(GError) error = NULL;
    for (char **word = words; *word && !error; word += 2)
        option_set(WORLD_OPTIONS, &recipe, word[0], word[1], &error);
    World *world = error ? NULL : world_new(&recipe, &error);
    assert_no_error(error);
    return world;
}

Address address_from(const char *text)
{
    Address address = {0};
    ck_assert_msg(address_parse(text, &address, NULL), "%s is not an address", text);
    return address;
}

Address random_address(Random *random, Address within, int32_t level)
{
    Address address = within.face ? within : address_of_face(random_between(random, 1, FACES));
    const int32_t corner = random_below(random, CORNERS);
    const int32_t corners_used = random_between(random, 1, CORNERS);
    while (address.level > level) {
        const int32_t child = corners_used == CORNERS
                                  ? random_between(random, 1, CHILDREN)
                                  : 1 << (corner + random_below(random, corners_used)) % CORNERS;
        address = address_child(address, child);
    }
    return address;
}
