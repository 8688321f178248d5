#include "world/address.h"

#include "base/error.h"
#include "base/options.h"

#include <string.h>

#define EXAMPLE "write one such as 19:2:1"

bool address_parse(const char *text, Address *address, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", FACE_LEVEL + 2);
    int32_t number = 0;
    if (!parts[0] || !number_parse(parts[0], 1, FACES, &number, NULL))
        return fail(error, "'%s' is not an address, which starts with a face from 1 to 20; " EXAMPLE, text);
    Address parsed = address_of_face(number);
    for (char **part = parts + 1; *part; part++) {
        if (parsed.level == 0)
            return fail(error, "'%s' goes below level 0, past the limit of 24 children; " EXAMPLE, text);
        if (!number_parse(*part, 1, CHILDREN, &number, NULL))
            return fail(error, "'%s' is not an address, since each child is 1, 2, 3 or 4; " EXAMPLE, text);
        parsed = address_child(parsed, number);
    }
    *address = parsed;
    return true;
}

static int32_t child_taken(Address address, int32_t level)
{
    return (int32_t)(address_ancestor(address, level).path & 3) + 1;
}

char *address_to_text(Address address)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d", address.face);
    for (int32_t level = FACE_LEVEL - 1; level >= address.level; level--)
        g_string_append_printf(text, ":%d", child_taken(address, level));
    return g_string_free(text, FALSE);
}

char *address_to_short_text(Address address, int32_t children)
{
    g_autofree char *whole = address_to_text(address);
    return FACE_LEVEL - address.level <= children + 1
               ? g_steal_pointer(&whole)
               : g_strconcat("…", whole + strlen(whole) - 2 * (size_t)children, NULL);
}

static Triangle triangle_child(const Triangle *parent, int32_t child)
{
    const Spot *corners = parent->corner;
    Triangle half;
    for (int32_t i = 0; i < CORNERS; i++)
        half.corner[i] = child == CENTRE_CHILD
                             ? spot_between(corners[(i + 1) % CORNERS], corners[(i + 2) % CORNERS], 1, 2)
                             : spot_between(corners[i], corners[child / 2], 1, 2);
    return half;
}

Triangle address_triangle(Address address)
{
    Triangle triangle = {{face_tip(address.face, 0), face_tip(address.face, 1), face_tip(address.face, 2)}};
    for (int32_t level = FACE_LEVEL - 1; level >= address.level; level--)
        triangle = triangle_child(&triangle, child_taken(address, level));
    return triangle;
}

static Spot triangle_centre(const Triangle *triangle)
{
    Spot centre = {.face = triangle->corner[0].face};
    for (int32_t i = 1; i < CORNERS; i++)
        centre.weight[i] =
            (triangle->corner[0].weight[i] + triangle->corner[1].weight[i] + triangle->corner[2].weight[i])
            / 3;
    centre.weight[0] = WHOLE - centre.weight[1] - centre.weight[2];
    return centre;
}

Spot address_centre(Address address)
{
    const Triangle triangle = address_triangle(address);
    return triangle_centre(&triangle);
}

Address address_at(Spot spot, int32_t level)
{
    Address address = address_of_face(spot.face);
    int64_t *weight = spot.weight;
    while (address.level > level) {
        int32_t corner = 0;
        while (corner < CORNERS && weight[corner] <= WHOLE / 2)
            corner++;
        for (int32_t i = 0; i < CORNERS; i++)
            weight[i] = corner == CORNERS ? WHOLE - 2 * weight[i] : 2 * weight[i] - (i == corner ? WHOLE : 0);
        address = address_child(address, corner == CORNERS ? CENTRE_CHILD : 1 << corner);
    }
    return address;
}

Address address_neighbour(Address address, int32_t corner)
{
    const Triangle triangle = address_triangle(address);
    const Spot mirrored_centre = spot_between(triangle.corner[corner], triangle_centre(&triangle), 2, 1);
    return address_at(spot_settled(mirrored_centre), address.level);
}

static void gather(GArray *found, Address address, const Triangle *triangle, Vicinity vicinity, int32_t level)
{
    const int64_t centre_to_corner = level_edge(address.level) * 3 / 5;
    if (position_gap(spot_position(triangle_centre(triangle)), vicinity.centre)
        > vicinity.radius + centre_to_corner)
        return;
    if (address.level == level) {
        g_array_append_val(found, address);
        return;
    }
    for (int32_t child = 1; child <= CHILDREN; child++) {
        const Triangle half = triangle_child(triangle, child);
        gather(found, address_child(address, child), &half, vicinity, level);
    }
}

GArray *addresses_near(Vicinity vicinity, int32_t level)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(Address));
    for (int32_t face = 1; face <= FACES; face++) {
        const Triangle whole = address_triangle(address_of_face(face));
        gather(found, address_of_face(face), &whole, vicinity, level);
    }
    return found;
}
