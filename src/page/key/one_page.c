/* The one-page dungeon: title, map and a short key on one side. */
#include "base/error.h"
#include "model/prose.h"
#include "page/key/brief.h"
#include "page/key/front.h"
#include "page/key/wrap.h"
#include "page/paper.h"
#include "page/typeset/heading.h"

/* Below this an 8 pt number no longer lies inside a small room. */
static const double LEAST_SCALE = 5;
static const double BEST_COLUMN_PT = 165;

/* More is said, in larger type, while the map keeps this share of the size that it could have. */
static const double LEAST_MAP_SHARE = 0.88;

/* How much of a page can be filled, given that entries stay whole and maps are ragged. */
static const double PACKING = 0.8;
/* Less, since a dungeon rolled with fewer rooms is another dungeon, and may be wordier. */
static const double SAFE_PACKING = 0.66;
enum { ENTRIES_SAMPLED = 40 };

/* From the fullest to the barest. */
static const Brevity EDITIONS[] = {
    {9.5, .history = true, .creatures = true, .hooks = true},
    {8.5, .history = true, .creatures = true, .hooks = true},
    {8, .history = true, .creatures = true},
    {8, .history = true},
    {.size = 8},
};
static const Brevity *const BAREST = &EDITIONS[G_N_ELEMENTS(EDITIONS) - 1];

/* A try at the page. Nothing is placed on it until it is chosen. */
typedef struct {
    Flow *flow;
    Galley *title;
    Wrap wrap;
    Spread map;      /* its scale is 0 when the page cannot be made */
    double fullness; /* roughly how many such pages the barest edition needs */
} Proof;

static void proof_clear(Proof *proof)
{
    flow_finish(proof->flow);
    galley_unref(proof->title);
    galley_unref(proof->wrap.text);
}

static Galley *masthead(const Flow *flow, const Dungeon *dungeon)
{
    static const char *const SQUARES[] = {"5 ft", "10 ft", "1.5 m", "5 ft"};
    g_autofree char *extent = subtitle_of(dungeon);
    g_autofree char *subtitle =
        g_strdup_printf("%s. A square is %s, and north is up.", extent, SQUARES[dungeon->square]);
    Galley *galley = flow_wide_galley(flow);
    galley_bookmark(galley, "One page", 0, false);
    galley_add_title(galley, title_of(dungeon), subtitle, flow->title_family, TITLE_EMS);
    return galley;
}

/* From a sample of the entries, so that a huge dungeon is refused at once. */
static double estimate_fullness(const Proof *proof, uint32_t entries)
{
    const Flow *flow = proof->flow;
    const double text = galley_whole_height(proof->wrap.text) * fmax(1, (double)entries / ENTRIES_SAMPLED);
    double map = 0;
    EACH (const Plan, plan, proof->wrap.plans)
        map += box_width(plan->bounds) * box_height(plan->bounds) * LEAST_SCALE * LEAST_SCALE;
    return (text / flow->columns + map / box_width(flow->frame)) / fmax(flow_room(flow), 1);
}

static Proof barest_proof(const Packet *packet, const Style *style, bool wide)
{
    const Dungeon *dungeon = packet->dungeon;
    Flow *flow = flow_for_game_master(packet, wide);
    flow->size = BAREST->size;
    flow->columns = (int32_t)fmax(1, round(box_width(flow->frame) / BEST_COLUMN_PT));
    Proof proof = {.flow = flow, .title = masthead(flow, dungeon)};
    flow->top += galley_whole_height(proof.title) + flow->size;
    proof.wrap =
        (Wrap){flow, brief_galley(flow, dungeon, BAREST, ENTRIES_SAMPLED), packet->plans, map_margin(style)};

    g_autoptr(GPtrArray) areas = prose_keyed_areas(dungeon);
    proof.fullness = estimate_fullness(&proof, areas->len);
    if (proof.fullness > 1 / PACKING)
        return proof;
    if (areas->len > ENTRIES_SAMPLED) {
        galley_unref(proof.wrap.text);
        proof.wrap.text = brief_galley(flow, dungeon, BAREST, areas->len);
    }
    proof.map = wrap_fit(&proof.wrap, LEAST_SCALE);
    return proof;
}

/* Upright, unless the page on its side gives a clearly larger map. */
static Proof best_proof(const Packet *packet, const Style *style)
{
    Proof upright = barest_proof(packet, style, false);
    if (sheet_for(packet->settings, true).size.x == upright.flow->paper.x)
        return upright;
    Proof wide = barest_proof(packet, style, true);
    const bool turn = wide.map.scale > 1.04 * upright.map.scale;
    proof_clear(turn ? &upright : &wide);
    return turn ? wide : upright;
}

static void enrich(Proof *proof, const Dungeon *dungeon)
{
    for (const Brevity *edition = EDITIONS; edition < BAREST; edition++) {
        Wrap wrap = proof->wrap;
        wrap.text = brief_galley(proof->flow, dungeon, edition, UINT32_MAX);
        const Spread map = wrap_fit(&wrap, fmax(LEAST_MAP_SHARE * proof->map.scale, LEAST_SCALE));
        galley_unref(map.scale > 0 ? proof->wrap.text : wrap.text);
        if (map.scale > 0) {
            proof->wrap = wrap;
            proof->map = map;
            return;
        }
    }
}

/* The smallest of the usual papers that is larger than this one and does hold the page; or NULL. */
static const char *paper_that_fits(const Packet *packet, const Style *style)
{
    static const char *const PAPERS[] = {"a5", "a4", "a3", "a2", "a1", "a0"};
    const Vec present = packet->settings->paper;
    PrintSettings settings = *packet->settings;
    Packet trial = *packet;
    trial.settings = &settings;
    for (size_t i = 0; i < G_N_ELEMENTS(PAPERS); i++) {
        bool wide = false;
        paper_parse(PAPERS[i], &settings.paper, &wide, NULL);
        if (settings.paper.x * settings.paper.y <= present.x * present.y)
            continue;
        Proof proof = best_proof(&trial, style);
        proof_clear(&proof);
        if (proof.map.scale > 0)
            return PAPERS[i];
    }
    return NULL;
}

static bool fail_to_fit(const Packet *packet, const Style *style, double fullness, GError **error)
{
    g_autoptr(GPtrArray) rooms = dungeon_rooms(packet->dungeon);
    const uint32_t fewer = (uint32_t)(rooms->len * SAFE_PACKING / fmax(fullness, 1));
    const char *paper = paper_that_fits(packet, style);
    g_autoptr(GString) advice = g_string_new(NULL);
    if (paper)
        g_string_printf(advice, "it fits on --paper %s", paper);
    if (fewer > 0)
        g_string_append_printf(advice, "%sthis paper holds about %u such room%s", paper ? ", and " : "",
                               fewer, fewer == 1 ? "" : "s");
    return fail(error, "the map and key of %u room%s do not fit one page at 8 pt: %s", rooms->len,
                rooms->len == 1 ? "" : "s", advice->len > 0 ? advice->str : "use --pages map,key");
}

/* Text comes close to the map, so a style that inks all the rock keeps to a band round the walls. */
static Style banded(const Style *style)
{
    Style copy = *style;
    if (colour_shows(style->field)) {
        copy.band = style->field;
        copy.band_width = 1;
        copy.field = COLOUR_WHITE;
    }
    return copy;
}

bool add_one_page(const Packet *packet, GError **error)
{
    const Style style = banded(packet->style);
    Proof proof = best_proof(packet, &style);
    const bool fits = proof.map.scale > 0;
    if (fits) {
        enrich(&proof, packet->dungeon);
        const MapSpec spec = {
            .typesetter = packet->typesetter, .numbers = true, .codes = packet->settings->codes};
        flow_place_map(proof.flow, (MapFigure){proof.map, spec, style});
        flow_place_galley(proof.flow, proof.title, (Vec){proof.flow->frame.left, proof.flow->frame.top});
        wrap_place_text(&proof.wrap, &proof.map, proof.flow);
    }
    proof_clear(&proof);
    return fits || fail_to_fit(packet, &style, proof.fullness, error);
}
