#include "page/packet.h"

#include "base/error.h"
#include "base/names.h"
#include "plan/view.h"

const char *const PAGE_KIND_NAMES[] = {"map",      "key", "one-page", "player", "battle",
                                       "handouts", "log", "all",      NULL};

typedef enum {
    AUDIENCE_GAME_MASTER,
    AUDIENCE_PLAYERS, /* made from the players' view alone */
    AUDIENCE_FINDERS, /* for players, but made from the real dungeon, since it gives a secret away on purpose
                       */
} Audience;

static const struct {
    PageMaker *make;
    Audience audience;
    bool optional; /* `all` goes on without it */
} KINDS[PAGE_KINDS] = {
    [PAGES_MAP] = {add_map_pages, AUDIENCE_GAME_MASTER, false},
    [PAGES_KEY] = {add_key_pages, AUDIENCE_GAME_MASTER, false},
    [PAGES_ONE_PAGE] = {add_one_page, AUDIENCE_GAME_MASTER, true},
    [PAGES_PLAYER] = {add_player_pages, AUDIENCE_PLAYERS, false},
    [PAGES_BATTLE] = {add_battle_pages, AUDIENCE_PLAYERS, true},
    [PAGES_HANDOUTS] = {add_handout_pages, AUDIENCE_FINDERS, true},
    [PAGES_LOG] = {add_log_pages, AUDIENCE_GAME_MASTER, true},
};

bool page_list_has(const PageList *list, PageKind kind)
{
    for (int32_t i = 0; i < list->count; i++)
        if (list->kinds[i] == kind)
            return true;
    return false;
}

bool page_list_parse(const char *text, PageList *list, GError **error)
{
    *list = (PageList){0};
    g_auto(GStrv) names = g_strsplit(*text ? text : " ", ",", -1);
    for (char **name = names; *name; name++) {
        const int32_t named = name_require(g_strstrip(*name), PAGE_KIND_NAMES, "kind of page", error);
        if (named < 0)
            return false;
        list->all |= named == PAGE_KINDS;
        for (int32_t kind = 0; kind < PAGE_KINDS; kind++)
            if ((kind == named || named == PAGE_KINDS) && !page_list_has(list, (PageKind)kind))
                list->kinds[list->count++] = (PageKind)kind;
    }
    return true;
}

bool page_list_is_for_players(const PageList *list)
{
    for (int32_t i = 0; i < list->count; i++)
        if (KINDS[list->kinds[i]].audience == AUDIENCE_GAME_MASTER)
            return false;
    return true;
}

bool revealed_rooms(const Dungeon *dungeon, const PrintSettings *settings, GArray **revealed, GError **error)
{
    if (!settings->reveal)
        return true;
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) every = g_array_new(FALSE, FALSE, sizeof(int32_t));
    EACH (const Area, area, dungeon->areas)
        if (area->kind == AREA_ROOM && g_hash_table_add(known, GINT_TO_POINTER(area->number)))
            g_array_append_val(every, area->number);
    g_autoptr(GArray) numbers = g_ascii_strcasecmp(settings->reveal, "all") == 0
                                    ? g_array_ref(every)
                                    : number_list_parse(settings->reveal, error);
    if (!numbers)
        return false;
    EACH_VALUE (const int32_t, number, numbers)
        if (!g_hash_table_contains(known, GINT_TO_POINTER(*number)))
            return fail(error, "--reveal: there is no room %d; this dungeon has %u", *number, every->len);
    *revealed = g_steal_pointer(&numbers);
    return true;
}

static Packet *keep_copy(const Packet *packet)
{
    return document_keep(packet->document, g_memdup2(packet, sizeof *packet), g_free);
}

Packet *packet_for_players(const Packet *packet, GError **error)
{
    g_autoptr(GArray) revealed = NULL;
    if (!revealed_rooms(packet->dungeon, packet->settings, &revealed, error))
        return NULL;
    Packet *players = keep_copy(packet);
    players->dungeon = document_keep(packet->document, view_for_players(packet->dungeon, revealed),
                                     (GDestroyNotify)dungeon_free);
    players->plans =
        document_keep(packet->document, plans_new(players->dungeon), (GDestroyNotify)g_ptr_array_unref);
    return players;
}

/* A mini-zine's map has the back of the sheet to itself. */
static const PrintSettings *settings_for(PageKind kind, const Packet *packet, const PageList *list)
{
    const PageKind back = page_list_has(list, PAGES_MAP) ? PAGES_MAP : PAGES_PLAYER;
    if (packet->settings->impose != IMPOSE_MINI_ZINE || kind != back)
        return packet->settings;
    PrintSettings *unfolded = g_memdup2(packet->settings, sizeof *unfolded);
    unfolded->impose = IMPOSE_NONE;
    return document_keep(packet->document, unfolded, g_free);
}

static bool add_kind(Packet packet, const PageList *list, PageKind kind, GError **error)
{
    packet.settings = settings_for(kind, &packet, list);
    if (kind == PAGES_BATTLE && packet.settings->cutouts)
        return add_cutout_pages(&packet, error);
    const Packet *given =
        KINDS[kind].audience == AUDIENCE_PLAYERS ? packet_for_players(&packet, error) : keep_copy(&packet);
    return given && KINDS[kind].make(given, error);
}

/* What `all` passes over without a word, since it could never be part of this packet. */
static bool is_pointless(const Packet *packet, PageKind kind)
{
    return (kind == PAGES_LOG && !packet->dungeon->log) || (kind == PAGES_BATTLE && packet->settings->impose);
}

bool packet_add_pages(const Packet *packet, const PageList *list, GError **error)
{
    for (int32_t i = 0; i < list->count; i++) {
        const PageKind kind = list->kinds[i];
        g_autoptr(GError) cause = NULL;
        if ((list->all && is_pointless(packet, kind)) || add_kind(*packet, list, kind, &cause))
            continue;
        if (!list->all || !KINDS[kind].optional)
            return fail(error, "%s", cause->message);
        document_warn(packet->document, "%s left out: %s", PAGE_KIND_NAMES[kind], cause->message);
    }
    return true;
}
