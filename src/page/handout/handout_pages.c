/* Things to cut out and give to the players. Room numbers stand only outside the cut lines. */
#include "base/random.h"
#include "page/handout/hoard_map.h"
#include "page/handout/scrap.h"
#include "page/typeset/markdown.h"

static const double NOTE_TYPE = 0.8, NOTE_EMS = 1.4, CARD_SPACE_EMS = 1.1;
static const double HAND_TYPE = 1.25, SLIP_TYPE = 1.12;
static const double SCRAP_INSET_EMS = 0.9;
/* A sketch is as tall as the first of these that costs no page. */
static const double SKETCH_HEIGHTS_PT[] = {480, 420, 360, 310, 270};

/* Cards go into whichever column is shortest. */
typedef struct {
    const Packet *packet;
    Flow *flow;
    double sketch_height;
    double *tops; /* of the free part of each column */
} Board;

static void level_columns(Board *board)
{
    for (int32_t i = 0; i < board->flow->columns; i++)
        board->tops[i] = board->flow->top;
}

static double tallest_card(const Flow *flow)
{
    return box_height(flow->frame) - NOTE_EMS * flow->size;
}

static double span_width(const Flow *flow, int32_t columns)
{
    return flow_column(flow, columns - 1).right - flow->frame.left;
}

/* Draws the cut line, under a note for the game master, and returns the box inside it. Cards of more than one
 * column start at the left. */
static Box add_card(Board *board, const char *note, int32_t columns, double height)
{
    Flow *flow = board->flow;
    int32_t first = 0;
    for (int32_t i = 1; columns == 1 && i < flow->columns; i++)
        first = board->tops[i] < board->tops[first] ? i : first;
    for (int32_t i = 1; i < columns; i++)
        board->tops[0] = fmax(board->tops[0], board->tops[i]);
    if (board->tops[first] + NOTE_EMS * flow->size + height > flow->frame.bottom + 0.01) {
        flow_break_page(flow);
        level_columns(board);
        first = 0;
    }
    const double left = flow_column(flow, first).left;
    const double top = board->tops[first] + NOTE_EMS * flow->size;
    const Box box = {left, top, left + span_width(flow, columns), top + height};
    g_autoptr(Galley) galley = flow_galley(flow);
    galley_add_text(galley, note, (Font){.family = FONT_SANS, .size = NOTE_TYPE * flow->size}, ANCHOR_LEFT,
                    TEXT_GREY);
    flow_place_galley(flow, galley, (Vec){left, board->tops[first]});
    flow_place_figure(flow, box, cut_line_figure());
    for (int32_t i = first; i < first + columns; i++)
        board->tops[i] = box.bottom + CARD_SPACE_EMS * flow->size;
    return box;
}

/* Players must not learn a room's number, even from a text that someone has edited one into. */
static char *without_citations(const char *text)
{
    if (!text || (!strstr(text, "{#") && !strstr(text, "**")))
        return g_strdup(text ? text : "");
    g_autoptr(GRegex) aside = g_regex_new(" ?\\((see )?(\\{#\\d+\\}|\\*\\*\\d+\\*\\*)\\)", 0, 0, NULL);
    g_autoptr(GRegex) citation = g_regex_new("(\\b[Rr]oom )?(\\{#\\d+\\}|\\*\\*\\d+\\*\\*)", 0, 0, NULL);
    g_autofree char *plainer = g_regex_replace_literal(aside, text, -1, 0, "", 0, NULL);
    return g_regex_replace_literal(citation, plainer, -1, 0, "a certain room", 0, NULL);
}

static Galley *handwritten(const Flow *flow, const char *text, double width, double type)
{
    g_autofree char *markdown = without_citations(text);
    Galley *galley = galley_new(flow->typesetter, fmax(width, flow->size), type * flow->size);
    galley_add_markdown(galley, markdown, (Voice){.font = {FONT_SERIF, galley->size, .italic = true}});
    return galley;
}

static char *note_for(const Dungeon *dungeon, const Handout *handout)
{
    const char *what = handout->kind == HANDOUT_SKETCH ? "Sketch map" : "Letter";
    const Area *place = dungeon_area(dungeon, handout->found_in);
    if (place && place->number)
        return g_strdup_printf("%s, found in room %d", what, place->number);
    return place && place->mark ? g_strdup_printf("%s, found at %s", what, place->mark) : g_strdup(what);
}

static uint64_t seed_of(const Handout *handout)
{
    g_autofree char *text = without_citations(handout->text);
    return hash_text(0, text);
}

typedef struct {
    const char *note;
    double side, top, bottom; /* from the cut line to the text */
    double type;
    const Figure *sheet; /* or NULL */
} TextCard;

/* A text too long for a page goes on over further cards. */
static void add_text_card(Board *board, const char *text, const TextCard *card)
{
    Flow *flow = board->flow;
    g_autoptr(Galley) galley = handwritten(flow, text, span_width(flow, 1) - 2 * card->side, card->type);
    const double most = tallest_card(flow) - card->top - card->bottom;
    for (Rows rows = {0}; rows.end < galley->rows->len;) {
        rows = galley_cut(galley, rows.end, most, most);
        const Box box =
            add_card(board, card->note, 1, card->top + galley_height(galley, rows) + card->bottom);
        if (card->sheet)
            flow_place_figure(flow, box_grown(box, -SCRAP_INSET_EMS * flow->size), *card->sheet);
        flow_place_slab(
            flow,
            (Slab){.galley = galley, .rows = rows, .top_left = {box.left + card->side, box.top + card->top}});
    }
}

static void add_letter(Board *board, const Handout *handout)
{
    const double em = board->flow->size;
    g_autofree char *note = note_for(board->packet->dungeon, handout);
    const Figure sheet = letter_sheet_figure(seed_of(handout));
    const TextCard card = {note, 2.7 * em, 2.9 * em, 1.6 * LETTER_SEAL_PT + em, HAND_TYPE, &sheet};
    add_text_card(board, handout->text, &card);
}

static void add_slip(Board *board, const Rumour *rumour, uint32_t number)
{
    const double em = board->flow->size;
    g_autofree char *note = g_strdup_printf("Rumour %u", number);
    add_text_card(board, rumour->text, &(TextCard){note, 1.3 * em, em, em, SLIP_TYPE, NULL});
}

static void add_sketch(Board *board, const Handout *handout, const Area *hoard)
{
    Flow *flow = board->flow;
    const Dungeon *dungeon = board->packet->dungeon;
    HoardMap *sketch = hoard_map_new(board->packet, dungeon_area(dungeon, handout->found_in), hoard);
    const int32_t columns = MIN(flow->columns, hoard_map_is_wide(sketch) ? 2 : 1);
    const double width = span_width(flow, columns);
    const double free = flow->frame.bottom - board->tops[0] - NOTE_EMS * flow->size;

    const double most =
        fmin(board->sketch_height, free > 0.6 * tallest_card(flow) ? free : tallest_card(flow));
    const double border = SCRAP_INSET_EMS * flow->size + SCRAP_TEAR_SHARE * fmin(width, most) + 2;

    g_autoptr(Galley) scrawl = handwritten(flow, handout->text, width - 2 * border - flow->size, HAND_TYPE);
    const bool scrawl_fits = galley_whole_height(scrawl) < most / 3;
    const double words = scrawl_fits ? galley_whole_height(scrawl) + flow->size / 2 : 0;
    const double map =
        hoard_map_height(sketch, (Vec){width - 2 * border, fmax(most - 2 * border - words, 1)});

    g_autofree char *note = note_for(dungeon, handout);
    const Box card = add_card(board, note, columns, map + words + 2 * border);
    flow_place_figure(flow, box_grown(card, -SCRAP_INSET_EMS * flow->size),
                      torn_scrap_figure(seed_of(handout)));
    Box inside = box_grown(card, -border);
    inside.bottom -= words;
    flow_place_figure(flow, inside, hoard_map_figure(sketch));
    if (scrawl_fits)
        flow_place_galley(flow, scrawl, (Vec){inside.left + flow->size / 2, inside.bottom + flow->size / 4});
    else
        add_letter(board, handout);
}

static void add_cards(Board *board)
{
    const Dungeon *dungeon = board->packet->dungeon;
    EACH (const Handout, handout, dungeon->overview.handouts)
        if (handout->kind == HANDOUT_SKETCH && dungeon_area(dungeon, handout->about))
            add_sketch(board, handout, dungeon_area(dungeon, handout->about));
    EACH (const Handout, handout, dungeon->overview.handouts)
        if (handout->kind != HANDOUT_SKETCH || !dungeon_area(dungeon, handout->about))
            add_letter(board, handout);
    EACH (const Rumour, rumour, dungeon->overview.rumours)
        add_slip(board, rumour, rumour_index + 1);
}

/* Returns how many pages the document then has. */
static uint32_t add_sheets(const Packet *packet, Document *document, double sketch_height)
{
    const Overview *overview = &packet->dungeon->overview;
    const bool any = overview->handouts->len + overview->rumours->len > 0;
    Flow *flow = flow_new(document, packet->typesetter, sheet_for(packet->settings, false), NULL);
    flow_add_section(flow, "Handouts",
                     any ? "Cut along the dashed lines, and keep the notes above them."
                         : "This dungeon has none: they are made when a map is stocked.",
                     "Handouts");
    g_autofree double *tops = g_new(double, (size_t)flow->columns);
    Board board = {packet, flow, sketch_height, tops};
    level_columns(&board);
    add_cards(&board);
    flow_finish(flow);
    return document->pages->len;
}

bool add_handout_pages(const Packet *packet, G_GNUC_UNUSED GError **error)
{
    double best = 0;
    uint32_t fewest = UINT32_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(SKETCH_HEIGHTS_PT) && fewest > 1; i++) {
        g_autoptr(Document) proof = document_new("");
        const uint32_t pages = add_sheets(packet, proof, SKETCH_HEIGHTS_PT[i]);
        best = pages < fewest ? SKETCH_HEIGHTS_PT[i] : best;
        fewest = MIN(fewest, pages);
    }
    add_sheets(packet, packet->document, best);
    return true;
}
