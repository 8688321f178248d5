#include "world/planet.h"

#include "base/each.h"
#include "base/random.h"

const char *const BOON_NAMES[] = {"mountains", "inland sea", "capes and islands", NULL};
const char *const STRAIT_KIND_NAMES[] = {"open water", "isthmus", "island chain", NULL};

static void join_body(Planet *planet, int32_t face, int32_t body)
{
    if (planet->body[face] || planet->land[face] != planet->land[body])
        return;
    planet->body[face] = body;
    for (int32_t corner = 0; corner < CORNERS; corner++)
        join_body(planet, face_across(face, corner), body);
}

static void add_strait(Planet *planet, const char *seed, int32_t face, int32_t other)
{
    if (!planet->land[face] || !planet->land[other] || planet->body[face] == planet->body[other])
        return;
    for (int32_t corner = 0; corner < CORNERS; corner++) {
        const int32_t vertex = FACE_VERTICES[face][corner];
        if (face_corner(other, vertex) < 0)
            continue;
        Random random = random_stream(seed, "strait", 0, vertex);
        const Strait strait = {{face, other}, vertex, (StraitKind)random_below(&random, STRAIT_KINDS)};
        g_array_append_val(planet->straits, strait);
    }
}

static bool has_coast(const Planet *planet, int32_t face)
{
    for (int32_t corner = 0; corner < CORNERS; corner++)
        if (!planet->land[face_across(face, corner)])
            return true;
    return false;
}

static void roll_repeats(Planet *planet, const char *seed, const GArray *rolls)
{
    int32_t times[FACES + 1] = {0};
    EACH_VALUE (const int32_t, face, rolls) {
        if (times[*face]++ == 0)
            continue;
        Random random = random_stream(seed, "repeat", times[*face], *face);
        const Repeat repeat = {*face,
                               (Boon)random_below(&random, has_coast(planet, *face) ? BOONS : BOON_CAPES)};
        g_array_append_val(planet->repeats, repeat);
    }
}

Planet planet_roll(const char *seed, const GArray *rolls)
{
    Planet planet = {
        .repeats = g_array_new(FALSE, FALSE, sizeof(Repeat)),
        .straits = g_array_new(FALSE, FALSE, sizeof(Strait)),
    };
    EACH_VALUE (const int32_t, face, rolls)
        planet.land[*face] = true;
    for (int32_t face = 1; face <= FACES; face++)
        join_body(&planet, face, face);
    for (int32_t face = 1; face <= FACES; face++)
        for (int32_t other = face + 1; other <= FACES; other++)
            add_strait(&planet, seed, face, other);
    roll_repeats(&planet, seed, rolls);
    return planet;
}

void planet_clear(Planet *planet)
{
    g_clear_pointer(&planet->repeats, g_array_unref);
    g_clear_pointer(&planet->straits, g_array_unref);
}

int32_t planet_count_bodies(const Planet *planet, bool land)
{
    int32_t count = 0;
    for (int32_t face = 1; face <= FACES; face++)
        count += planet->body[face] == face && planet->land[face] == land;
    return count;
}

GArray *planet_faces_of(const Planet *planet, int32_t body)
{
    GArray *faces = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (int32_t face = 1; face <= FACES; face++)
        if (planet->body[face] == body)
            g_array_append_val(faces, face);
    return faces;
}

static void append_count(GString *into, int32_t count, const char *noun, const char *after)
{
    if (count)
        g_string_append_printf(into, "%d %s%s%s", count, noun, count == 1 ? "" : "s", after);
    else
        g_string_append_printf(into, "no %s%s", noun, after);
}

char *planet_summary(const Planet *planet)
{
    GString *summary = g_string_new(NULL);
    append_count(summary, planet_count_bodies(planet, true), "continent", ", ");
    append_count(summary, planet_count_bodies(planet, false), "ocean", " and ");
    append_count(summary, (int32_t)planet->straits->len, "strait", "");
    return g_string_free(summary, FALSE);
}
