/* Rooms and corridors as separate pieces, to lay down as they are explored. */
#include "page/battle/packing.h"
#include "page/battle/silhouette.h"
#include "plan/sight.h"

static const double CUT_LINE_POINTS = 0.6;
static const Colour RIM_GREY = {0.92, 0.92, 0.92};

typedef struct {
    const Packet *packet;
    Sheet sheet;
    int32_t number;
    GPtrArray *pieces; /* Piece */
    GString *note;
} Leaf;

static void leaf_free(void *data)
{
    Leaf *leaf = data;
    g_ptr_array_unref(leaf->pieces);
    g_string_free(leaf->note, TRUE);
    g_free(leaf);
}

static void paint_blank(Canvas *canvas, const MapSpec *spec, double rim, Colour colour)
{
    cairo_t *cr = canvas_layer(canvas, LAYER_HATCHING);
    set_colour(cr, colour);
    silhouette_paint(cr, spec->plan, (Projection){.scale = spec->scale}, rim);
}

/* The line to cut along is what shows of a dark blank under a slightly smaller pale one. */
static void draw_piece(Canvas *canvas, const Leaf *leaf, const Piece *piece)
{
    const MapSpec *spec = &piece->fragment->spec;
    cairo_matrix_t placement = piece->placement;
    placement.x0 += leaf->sheet.frame.left;
    placement.y0 += leaf->sheet.frame.top;
    canvas_push_placed(canvas, &placement, piece_outline(piece));
    paint_blank(canvas, spec, piece_rim(spec), GUIDE_GREY);
    canvas_push_clip(canvas, box_grown(piece_outline(piece), -CUT_LINE_POINTS));
    paint_blank(canvas, spec, piece_rim(spec) - CUT_LINE_POINTS, RIM_GREY);
    map_art_draw(piece->fragment->art, canvas, (Vec){0, 0});
    Label tag = margin_note(piece->name, vec_scale(piece->tag, spec->scale), ANCHOR_CENTRE);
    tag.colour = GUIDE_GREY;
    tag.halo = 1;
    label_draw(canvas, LAYER_TEXT, leaf->packet->typesetter, &tag);
    canvas_pop_clip(canvas);
    canvas_pop_clip(canvas);
}

static void paint_leaf(Canvas *canvas, void *data)
{
    const Leaf *leaf = data;
    EACH (const Piece, piece, leaf->pieces)
        draw_piece(canvas, leaf, piece);
    g_autofree char *name = g_strdup_printf("Sheet %d", leaf->number);
    const Box rest = draw_foot(canvas, leaf->packet, leaf->sheet.frame, name);
    draw_note_within(canvas, leaf->packet->typesetter,
                     margin_note(leaf->note->str, (Vec){rest.left, rest.top}, ANCHOR_LEFT), box_width(rest));
}

/* By its sheet, and then a letter. */
static void name_piece(Piece *piece, guint place)
{
    g_autofree char *letters = letters_for((int32_t)place, 'a');
    g_snprintf(piece->name, sizeof piece->name, "%d%s", piece->sheet + 1, letters);
}

/* A secret piece is not on the chart. */
static void note_whereabouts(GString *note, const Piece *piece, const Dungeon *dungeon)
{
    const Area *area = piece->fragment->first;
    int32_t room = area->number;
    for (uint32_t i = 0; !room && i < area_way_count(area); i++) {
        const Way way = area_way(dungeon, area, i);
        room = way.to ? way.to->number : 0;
    }
    if (room)
        g_string_append_printf(note, " %s is %sroom %d.", piece->name, area->number ? "" : "by ", room);
}

/* `dungeon` is given with pieces that are secret, and were cut from it. */
static void sort_into_leaves(GPtrArray *leaves, const Leaf *blank, GArray *pieces, const Dungeon *dungeon)
{
    const bool secret = dungeon != NULL;
    EACH_VALUE (Piece, piece, pieces) {
        while (leaves->len <= (guint)piece->sheet) {
            Leaf *leaf = g_new(Leaf, 1);
            *leaf = (Leaf){blank->packet, blank->sheet, (int32_t)leaves->len + 1, g_ptr_array_new(),
                           g_string_new(secret ? "Secret pieces." : blank->packet->document->title)};
            g_ptr_array_add(leaves, leaf);
        }
        Leaf *leaf = leaves->pdata[piece->sheet];
        name_piece(piece, leaf->pieces->len);
        g_ptr_array_add(leaf->pieces, piece);
        if (secret)
            note_whereabouts(leaf->note, piece, dungeon);
    }
}

static void add_charts(const Packet *players, const GArray *pieces)
{
    EACH (const Plan, plan, players->plans) {
        g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(ChartMark));
        EACH_VALUE (const Piece, piece, pieces) {
            ChartMark mark = {.squares = piece->squares, .floors = piece->fragment->plan, .tag = piece->tag};
            g_strlcpy(mark.name, piece->name, sizeof mark.name);
            if (piece->fragment->first->level == plan->level)
                g_array_append_val(marks, mark);
        }
        add_chart(
            players, plan, marks, false,
            "Cut round each piece and lay it down as it is explored, with its grey rim over its neighbour’s. "
            "A piece’s name starts with the number of its sheet, and reads upright when north is up.");
    }
}

static void add_leaves(Document *document, const GPtrArray *leaves)
{
    EACH (Leaf, leaf, leaves) {
        Page *page = document_add_page(document, leaf->sheet.size, paint_leaf, leaf, leaf_free);
        page->square = battle_spec(leaf->packet, NULL).scale;
        page->true_scale = true;
        g_autofree char *name = g_strdup_printf("Sheet %d", leaf->number);
        page_add_bookmark(page, name, 0, true, (Vec){0, 0});
    }
}

/* With --reveal the pieces are those found, and no others. */
static GPtrArray *hidden_areas(const Packet *packet)
{
    GPtrArray *hidden = g_ptr_array_new();
    g_autofree bool *overt = sight_overt(packet->dungeon);
    EACH (Area, area, packet->dungeon->areas)
        if (!overt[area->index] && !packet->settings->reveal)
            g_ptr_array_add(hidden, area);
    return hidden;
}

static GArray *cut(const Packet *packet, const Dungeon *dungeon, const GPtrArray *areas, Vec window)
{
    return document_keep(packet->document, pieces_new(packet, dungeon, areas, window),
                         (GDestroyNotify)g_array_unref);
}

bool add_cutout_pages(const Packet *packet, GError **error)
{
    Packet *players = packet_for_players(packet, error);
    if (!players || !check_floor_fits(packet, error))
        return false;
    Style *style = document_keep(packet->document, g_new(Style, 1), g_free);
    *style = style_without_rock(packet->style);
    players->style = style;
    const Leaf blank = {.packet = players, .sheet = battle_sheet_for(packet->settings, false)};
    const Vec window = {box_width(blank.sheet.frame), box_height(blank.sheet.frame) - STRIP_POINTS - 1.5};

    g_autoptr(GPtrArray) hidden = hidden_areas(packet);
    GArray *overt = cut(players, players->dungeon, players->dungeon->areas, window);
    GArray *secret = cut(players, packet->dungeon, hidden, window);

    const int32_t overt_sheets = pack_pieces(overt, window, 0);
    if (overt_sheets + pack_pieces(secret, window, overt_sheets) > MOST_BATTLE_SHEETS)
        return fail_too_many_sheets(error);

    g_autoptr(GPtrArray) leaves = g_ptr_array_new();
    sort_into_leaves(leaves, &blank, overt, NULL);
    sort_into_leaves(leaves, &blank, secret, packet->dungeon);
    add_charts(players, overt);
    add_leaves(packet->document, leaves);
    return true;
}
