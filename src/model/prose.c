/* Citations, headings and the body of an entry. */
#include "model/prose.h"

#include "base/limit.h"
#include "base/numeral.h"
#include "model/area.h"

#include <stdlib.h>
#include <string.h>

/* Whether only `skipped` characters come before `at` on its line. */
static bool starts_line(const char *plain, const char *at, const char *skipped)
{
    while (at > plain && at[-1] != '\n' && strchr(skipped, at[-1]))
        at--;
    return at == plain || at[-1] == '\n';
}

static bool needs_escape(const char *plain, const char *at)
{
    switch (*at) {
    case '&':
        return g_ascii_isalnum(at[1]) || at[1] == '#';
    case '_':
        return at == plain || !g_ascii_isalnum(at[-1]) || !g_ascii_isalnum(at[1]);
    case '-':
    case '+':
    case '=':
        return starts_line(plain, at, " ");
    case '.':
    case ')':
        return (!at[1] || g_ascii_isspace(at[1])) && starts_line(plain, at, " 0123456789");
    default:
        return g_ascii_ispunct(*at) && strchr("\\`*[]<>#|~", *at);
    }
}

char *prose_escape(const char *plain)
{
    GString *escaped = g_string_new(NULL);
    for (const char *at = plain; at && *at; at++) {
        if (needs_escape(plain, at))
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *at);
    }
    return g_string_free(escaped, FALSE);
}

static void append_citation(GString *into, const Area *area)
{
    if (!area) {
        g_string_append(into, "a room not on the map");
    } else if (area->kind == AREA_ROOM) {
        g_string_append(numeral_append(g_string_append(into, "**"), area->number), "**");
    } else if (area->mark) {
        g_autofree char *mark = prose_escape(area->mark);
        g_string_append_printf(into, "**%s**", mark);
    } else {
        g_string_append(into, "a passage");
    }
}

static void append_resolved(GString *into, const Dungeon *dungeon, const char *text)
{
    for (const char *mark; (mark = strstr(text, "{#"));) {
        char *end = NULL;
        const gint64 id = g_ascii_strtoll(mark + 2, &end, 10);
        const bool cites = *end == '}' && id > 0 && id <= INT32_MAX;
        g_string_append_len(into, text, (cites ? mark : end) - text);
        if (cites)
            append_citation(into, dungeon_area(dungeon, (Id)id));
        text = end + cites;
    }
    g_string_append(into, text);
}

char *prose_resolve(const Dungeon *dungeon, const char *text)
{
    GString *resolved = g_string_new(NULL);
    append_resolved(resolved, dungeon, text ? text : "");
    return g_string_free(resolved, FALSE);
}

Area *prose_first_cited(const Dungeon *dungeon, const char *text)
{
    const char *mark = text ? strstr(text, "{#") : NULL;
    return mark ? dungeon_area(dungeon, (Id)CLAMP(g_ascii_strtoll(mark + 2, NULL, 10), 0, INT32_MAX)) : NULL;
}

const char *prose_joint(guint index, guint count)
{
    if (index == 0)
        return "";
    return index + 1 == count ? " and " : ", ";
}

static int compare_for_key(const void *a, const void *b)
{
    const Area *one = *(const Area *const *)a;
    const Area *other = *(const Area *const *)b;
    if (one->level != other->level)
        return one->level->number - other->level->number;
    if (one->kind != other->kind)
        return one->kind == AREA_ROOM ? -1 : 1;
    if (one->kind == AREA_ROOM)
        return one->number - other->number;
    const int longer = (int)strlen(one->mark) - (int)strlen(other->mark);
    return longer ? longer : strcmp(one->mark, other->mark);
}

void prose_append_areas(GString *into, GPtrArray *areas, guint most)
{
    const guint named = areas->len <= most + 1 ? areas->len : most;
    if (named > 1)
        qsort(areas->pdata, named, sizeof(void *), compare_for_key);
    for (guint i = 0; i < named; i++) {
        g_string_append(into, prose_joint(i, named + (named < areas->len)));
        append_citation(into, areas->pdata[i]);
    }
    if (named < areas->len)
        g_string_append_printf(into, " and %u more", areas->len - named);
}

static bool has_entry(const Area *area)
{
    return area->entry.written || area->entry.details->len;
}

GPtrArray *prose_keyed_areas(const Dungeon *dungeon)
{
    g_autoptr(GPtrArray) labelled = g_ptr_array_new();
    EACH (Area, area, dungeon->areas)
        if (area->kind == AREA_ROOM || area->mark)
            g_ptr_array_add(labelled, area);
    g_ptr_array_sort(labelled, compare_for_key);

    /* An imported map may put one letter on several passages, and only one of them has the entry. */
    GPtrArray *keyed = g_ptr_array_sized_new(labelled->len);
    EACH (Area, area, labelled) {
        void **last = keyed->len ? &keyed->pdata[keyed->len - 1] : NULL;
        if (area->kind == AREA_ROOM || !last || compare_for_key(last, &area) != 0)
            g_ptr_array_add(keyed, area);
        else if (!has_entry(*last) && has_entry(area))
            *last = area;
    }
    return keyed;
}

char *prose_heading(const Area *area)
{
    const bool named = area->name && *area->name;
    if (area->kind == AREA_PASSAGE)
        return g_strdup_printf("%s. %s", area->mark ? area->mark : "", named ? area->name : "Passage");
    const char *unnamed = area->natural ? "Cave" : "Room";
    return g_strdup_printf("%d. %s", area->number, named ? area->name : unnamed);
}

/* To the nearest half square when that is a whole number of feet, else to the nearest square. */
static void append_length(GString *into, SquareScale scale, int32_t length)
{
    if (scale == SQUARE_10_FEET) {
        numeral_append(into, (int64_t)5 * MAX(1, (length + SQUARE / 4) / HALF_SQUARE));
        return;
    }
    const int32_t squares = MAX(1, (length + HALF_SQUARE) / SQUARE);
    if (scale == SQUARE_METRIC)
        g_string_append_printf(into, "%d%s", squares * 3 / 2, squares % 2 ? ".5" : "");
    else
        numeral_append(into, (int64_t)5 * squares);
}

static const Shape *only_body(const Area *area)
{
    const Shape *body = NULL;
    EACH_VALUE (const Shape, shape, area->shapes) {
        if (shape->role != SHAPE_BODY)
            continue;
        if (body)
            return NULL;
        body = shape;
    }
    return body;
}

static bool has_slanting_sides_by_turns(const Shape *polygon)
{
    for (uint32_t i = 0; i < polygon->point_count; i++) {
        const Point a = polygon->points[i];
        const Point b = polygon->points[(i + 1) % polygon->point_count];
        const Point c = polygon->points[(i + 2) % polygon->point_count];
        if ((a.x == b.x || a.y == b.y) && (b.x == c.x || b.y == c.y))
            return false;
    }
    return true;
}

/* NULL for an outline with no plain name. */
static const char *outline_name(const Shape *body, bool even)
{
    if (body->kind == SHAPE_ELLIPSE)
        return even ? "round" : "oval";
    if (body->kind != SHAPE_POLYGON || !has_slanting_sides_by_turns(body))
        return NULL;
    static const char *const by_corners[] = {
        [3] = "triangular", [5] = "five-sided", [6] = "six-sided", [7] = "seven-sided", [8] = "octagonal"};
    return body->point_count < G_N_ELEMENTS(by_corners) ? by_corners[body->point_count] : NULL;
}

static const char *unit_of(const Dungeon *dungeon)
{
    return dungeon->square == SQUARE_METRIC ? " m" : " ft";
}

/* A passage that bends or branches is measured along its floor. */
static char *winding_length(const Dungeon *dungeon, const Area *passage)
{
    int32_t width = SQUARE;
    EACH (const Portal, portal, passage->portals)
        if (portal_index == 0 && !portal->merged)
            width = CLAMP(point_distance(portal->ends[0], portal->ends[1]), SQUARE, 2 * SQUARE);
    GString *size = g_string_new("about ");
    append_length(size, dungeon->square,
                  MIN(area_squares(passage), LIMIT_SQUARES_A_SIDE * 10) * SQUARE / width * SQUARE);
    g_string_append_printf(size, "%s long", unit_of(dungeon));
    return g_string_free(size, FALSE);
}

char *prose_size(const Dungeon *dungeon, const Area *area)
{
    if (area->kind == AREA_PASSAGE && (!only_body(area) || only_body(area)->kind != SHAPE_RECT))
        return winding_length(dungeon, area);
    const Rect bounds = area_body_bounds(area);
    const Shape *body = area->natural ? NULL : only_body(area);
    const bool even = ABS(bounds.width - bounds.height) < HALF_SQUARE;
    const char *outline = body ? outline_name(body, even) : NULL;
    GString *size = g_string_new(NULL);
    if (outline)
        g_string_append_printf(size, "%s, ", outline);
    else if (!body || body->kind != SHAPE_RECT)
        g_string_append(size, "about ");
    append_length(size, dungeon->square, bounds.width);
    if (!outline || !even) {
        g_string_append(size, " × ");
        append_length(size, dungeon->square, bounds.height);
    }
    g_string_append(size, unit_of(dungeon));
    if (outline && even)
        g_string_append(size, " across");
    return g_string_free(size, FALSE);
}

static void append_after(GString *into, const char *gap, const Dungeon *dungeon, const char *text)
{
    if (!text || !*text)
        return;
    if (into->len)
        g_string_append(into, gap);
    append_resolved(into, dungeon, text);
}

static void append_closer(GString *into, const Dungeon *dungeon, const Detail *detail, const char *closer)
{
    if (detail->subject) {
        g_string_append(into, "**");
        append_resolved(into, dungeon, detail->subject);
        g_string_append(into, ":** ");
    }
    append_resolved(into, dungeon, closer);
}

static char *compose_details(const Dungeon *dungeon, const Entry *entry)
{
    GString *text = g_string_new(NULL);
    EACH (const Detail, detail, entry->details)
        append_after(text, " ", dungeon, detail->glance);
    const char *gap = text->len ? "\n\n" : "";
    EACH (const Detail, detail, entry->details) {
        if (!detail->closer)
            continue;
        g_string_append(g_string_append(text, gap), "- ");
        append_closer(text, dungeon, detail, detail->closer);
        gap = "\n";
    }
    return g_string_free(text, FALSE);
}

static char *join_to_written(const Entry *entry, const char *composed)
{
    if (!entry->written)
        return g_strdup(composed);
    g_autofree char *written = g_strchomp(g_strdup(entry->written));
    if (entry->purpose || !*composed)
        return g_steal_pointer(&written);
    return g_strconcat(written, *written ? "\n\n" : "", composed, NULL);
}

char *prose_entry(const Dungeon *dungeon, const Area *area)
{
    g_autofree char *composed = compose_details(dungeon, &area->entry);
    return join_to_written(&area->entry, composed);
}

/* Stocking puts what matters most in the first sentence of a closer look. That of a hoard, a key or a trap
 * stands alone, and any other needs its glance. */
static void append_gist(GString *into, const Dungeon *dungeon, const Detail *detail)
{
    if (!detail->closer || detail->kind == DETAIL_OCCUPANTS) {
        append_after(into, " ", dungeon, detail->glance);
        return;
    }
    const char *stop = strstr(detail->closer, ". ");
    g_autofree char *gist =
        stop ? g_strndup(detail->closer, (gsize)(stop + 1 - detail->closer)) : g_strdup(detail->closer);
    const DetailKind kind = detail->kind;
    if (into->len)
        g_string_append_c(into, ' ');
    if (kind == DETAIL_TREASURE || kind == DETAIL_KEY || kind == DETAIL_GOAL || kind == DETAIL_TRAP
        || !detail->glance || !*detail->glance) {
        append_closer(into, dungeon, detail, gist);
        return;
    }
    append_resolved(into, dungeon, detail->glance);
    g_string_truncate(into, into->len - (into->str[into->len - 1] == '.'));
    append_resolved(g_string_append(into, ": "), dungeon, gist);
}

static bool can_be_spared(const Detail *detail)
{
    return detail->kind == DETAIL_FEATURE || detail->kind == DETAIL_ENTRANCE || detail->kind == DETAIL_SIGN
           || detail->kind == DETAIL_ALARM || detail->kind == DETAIL_HANDOUT;
}

char *prose_entry_brief(const Dungeon *dungeon, const Area *area)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const Detail *last_resort = NULL;
    EACH (const Detail, detail, area->entry.details) {
        if (!can_be_spared(detail))
            append_gist(text, dungeon, detail);
        else if (detail->kind != DETAIL_ENTRANCE
                 && (!last_resort || (detail->closer && !last_resort->closer)))
            last_resort = detail;
    }
    if (!text->len && last_resort)
        append_gist(text, dungeon, last_resort);
    return join_to_written(&area->entry, g_strdelimit(text->str, "\n", ' '));
}
