/* A sketch that leads to a real hoard, and a letter that hints at a real secret door. */
#include "model/prose.h"
#include "stock/rooms/rooms.h"
#include "stock/voice/voice.h"

enum { ROOMS_SEARCHED = 16, LEAST_STEPS_AWAY = 2, LANDMARK_MERIT = 1000 };

static const Portal *secret_door_of(const Site *site)
{
    EACH (const Portal, door, site->area->portals)
        if (door->secret && !door->is_false)
            return door;
    return NULL;
}

static int32_t merit_as_subject(const Site *site, HandoutKind kind)
{
    if (!site->open || !site->area->name || site_is(site, TRAIT_PASSAGE) || site->role == ROLE_GOAL)
        return 0;
    if (kind == HANDOUT_LETTER)
        return secret_door_of(site) && !site->secret
                   ? 1 + site->depth + LANDMARK_MERIT * (site->area->props->len > 0)
                   : 0;
    const Detail *hoard = site_detail(site, DETAIL_TREASURE);
    if (!hoard || !hoard->amount || site->secret)
        return 0;
    return 1 + MIN(site->depth, 5) + 10 * !site->creature
           + 10 * (site->area->entry.contents == CONTENTS_EMPTY);
}

static Site *choose_subject(const Storey *storey, HandoutKind kind)
{
    Site *best = NULL;
    int32_t most = 0;
    EACH (Site, room, storey->rooms) {
        const int32_t merit = merit_as_subject(room, kind);
        best = merit > most ? room : best;
        most = MAX(most, merit);
    }
    return best;
}

static Site *choose_hiding_place(Site *subject)
{
    g_autoptr(GPtrArray) rooms = site_vicinity(subject, ROOMS_SEARCHED);
    Site *best = NULL;
    int32_t least = INT32_MAX;
    EACH (Site, room, rooms) {
        const int32_t cost = site_count_words(room) + 5 * room->depth
                             + 50 * (site_detail(room, DETAIL_HANDOUT) != NULL)
                             + 100 * (room->steps < LEAST_STEPS_AWAY);
        if (room->open && !room->secret && room->role == ROLE_NONE && cost < least) {
            best = room;
            least = cost;
        }
    }
    return best;
}

static void write_text(Handout *handout, Site *subject)
{
    const Portal *door = secret_door_of(subject);
    const Detail *hoard = site_detail(subject, DETAIL_TREASURE);
    g_autofree char *cache = g_ascii_strdown(hoard && hoard->subject ? hoard->subject : "hoard", -1);
    /* A sketch shows where its room is, and a letter has only words to do it with. */
    const bool is_letter = handout->kind == HANDOUT_LETTER;
    g_free(handout->room_name);
    handout->room_name = is_letter ? NULL : prose_room_name(subject->area);
    g_autofree char *room = is_letter ? landmark_describe(subject) : prose_escape(handout->room_name);
    g_free(handout->text);
    g_autofree char *text =
        say(subject, (Cue){.table = is_letter ? "handouts/letters" : "handouts/sketches",
                           .words = WORDS({"side", door ? door_side(subject, door) : "far"}, {"cache", cache},
                                          {"room", room})});
    /* A row is one line, so it marks with "//" where the page starts another. */
    g_auto(GStrv) paragraphs = g_strsplit(text ? text : "", " // ", -1);
    handout->text = g_strjoinv("\n\n", paragraphs);
}

static void cite(const Handout *handout, Site *site, const Site *subject)
{
    tell(site, DETAIL_HANDOUT,
         (Cue){.table = "handouts/places", .tag = HANDOUT_KIND_NAMES[handout->kind], .there = subject});
}

static void hide_handout(Stocker *stocker, const Storey *storey, HandoutKind kind)
{
    Site *subject = choose_subject(storey, kind);
    Site *place = subject ? choose_hiding_place(subject) : NULL;
    if (!place)
        return;
    Handout *handout = g_new(Handout, 1);
    *handout = (Handout){.kind = kind, .found_in = place->area->id, .about = subject->area->id};
    g_ptr_array_add(stocker->dungeon->overview.handouts, handout);
    write_text(handout, subject);
    cite(handout, place, subject);
}

void handouts_write(Stocker *stocker, bool fresh)
{
    EACH (Handout, handout, stocker->dungeon->overview.handouts) {
        Site *place = stocker_site(stocker, handout->found_in);
        Site *subject = stocker_site(stocker, handout->about);
        if (subject && subject->open)
            write_text(handout, subject);
        if (subject && place && place->open)
            cite(handout, place, subject);
    }
    if (!fresh || !stocker->storeys->len)
        return;
    hide_handout(stocker, stocker->storeys->pdata[0], HANDOUT_SKETCH);
    hide_handout(stocker, stocker->storeys->pdata[0], HANDOUT_LETTER);
}
