/* A room as the players would know it: by what stands in it, since they never see the key's names. */
#include "stock/rooms/rooms.h"

static bool shows(const Site *site, PropKind kind)
{
    EACH_VALUE (const Prop, prop, site->area->props)
        if (prop->kind == kind && !prop->hidden)
            return true;
    return false;
}

/* The kind in plain sight that is in fewest of the `others`. PROP_KINDS when there is none but `taken`. */
static PropKind rarest_kind(const Site *site, const GPtrArray *others, PropKind taken)
{
    PropKind best = PROP_KINDS;
    int32_t fewest = INT32_MAX;
    for (PropKind kind = 0; kind < PROP_KINDS; kind++) {
        if (kind == taken || !shows(site, kind))
            continue;
        int32_t sharers = 0;
        EACH (const Site, other, others)
            sharers += shows(other, kind);
        if (sharers < fewest
            || (sharers == fewest
                && prop_prominence(site->stocker, kind) < prop_prominence(site->stocker, best))) {
            best = kind;
            fewest = sharers;
        }
    }
    return best;
}

static void append_props(GString *into, const char *before, Site *site, PropKind kind)
{
    g_autofree char *phrase = prop_phrase(site, kind, site_count_props(site, kind));
    g_string_append(g_string_append(into, before), words_unbold(phrase));
}

char *landmark_describe(Site *site)
{
    const char *noun = site->area->natural ? "cave" : "room";
    const PropKind first = rarest_kind(site, site->storey->rooms, PROP_KINDS);
    if (first == PROP_KINDS)
        return g_strdup_printf("%s%s %s", site_is(site, TRAIT_SMALL) ? "little " : "",
                               site_has_terrain(site, TERRAIN_WATER) ? "flooded" : "bare", noun);
    GString *text = g_string_new(noun);
    append_props(text, " with ", site, first);
    g_autoptr(GPtrArray) alike = g_ptr_array_new();
    EACH (Site, other, site->storey->rooms)
        if (other != site && shows(other, first))
            g_ptr_array_add(alike, other);
    const PropKind second = alike->len ? rarest_kind(site, alike, first) : PROP_KINDS;
    if (second != PROP_KINDS)
        append_props(text, " and ", site, second);
    return g_string_free(text, FALSE);
}
