#include "page/map/surround.h"

enum { TITLE, LEGEND, BEARINGS };
enum { MOST_TITLE_LINES = 3, MOST_COLUMNS = 11 };
enum { BEARINGS_STACKED, BEARINGS_IN_A_ROW };

/* As shares of the map's scale. */
static const double COST_OF_A_TITLE_LINE = 0.012;
static const double COST_OF_A_COLUMN = 0.002;
static const double COST_WITHOUT_FURNITURE = 0.06;

static const double MODEST_TITLE_SHARE = 0.62;
static const double GAP_POINTS = 7;

typedef struct {
    uint32_t rows;
    bool furniture;
} LegendForm;

struct Surround {
    SquareScale square;
    Sheet sheet;
    Box field;
    Lettering lettering, title_lettering;
    Arrangement arrangement;
    LegendForm legend_forms[MOST_FORMS];
    TitleBlock *title;
    Legend *legend;
    PangoLayout *footer; /* or NULL */
};

static PangoLayout *footer_new(const Surround *surround, const Recipe *recipe)
{
    g_autofree char *command = recipe_command(recipe);
    if (!command)
        return NULL;
    const Font font = {.family = surround->lettering.style->number_font,
                       .size = MAX(5.5, 6.5 * surround->lettering.unit)};
    PangoLayout *layout = text_layout(surround->lettering.typesetter, g_strdelimit(command, "\n\r", ' '),
                                      font, box_width(surround->sheet.frame), NULL);
    const int most_lines = 4;
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_height(layout, -most_lines);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

static TitleBlock *title_on(const Surround *surround, const char *title, const char *subtitle, size_t form)
{
    return title_block_new(&surround->title_lettering, title, subtitle, (int32_t)form + 1,
                           box_width(surround->arrangement.frame) - 1);
}

static void add_legend_forms(Surround *surround, const Legend *legend, bool furniture, double cost)
{
    Insert *insert = &surround->arrangement.inserts[LEGEND];
    const uint32_t length = legend_length(legend);
    uint32_t last_rows = 0;
    for (uint32_t columns = 1; columns <= MIN(length, MOST_COLUMNS); columns++) {
        const uint32_t rows = (length + columns - 1) / columns;
        const Vec size = legend_size(legend, rows);
        /* A block reads better than a long strip either way. */
        const double lankiness = fabs(log2(size.x / size.y));
        if (rows != last_rows) {
            surround->legend_forms[insert->form_count] = (LegendForm){rows, furniture};
            insert_add_form(insert, size, cost + COST_OF_A_COLUMN * lankiness);
        }
        last_rows = rows;
    }
}

static void offer_legend(Surround *surround, const SurroundSpec *spec)
{
    g_autoptr(Legend) brief = legend_new(&surround->lettering, &spec->symbols, false);
    add_legend_forms(surround, brief, false, spec->furniture ? COST_WITHOUT_FURNITURE : 0);
    if (spec->furniture) {
        g_autoptr(Legend) full = legend_new(&surround->lettering, &spec->symbols, true);
        add_legend_forms(surround, full, true, 0);
    }
}

static void offer_bearings(Surround *surround)
{
    const Vec arrow = north_arrow_size(&surround->lettering);
    const Vec bar = scale_bar_room(&surround->lettering);
    const double gap = GAP_POINTS * surround->lettering.unit;
    Insert *insert = &surround->arrangement.inserts[BEARINGS];
    insert_add_form(insert, (Vec){bar.x, arrow.y + gap + bar.y}, 0);
    insert_add_form(insert, (Vec){arrow.x + gap + bar.x, arrow.y}, COST_OF_A_COLUMN);
}

static void fill_inserts(Surround *surround, const char *title, const char *subtitle, const Symbols *symbols)
{
    const Insert *inserts = surround->arrangement.inserts;
    if (!surround->title)
        surround->title = title_on(surround, title, subtitle, inserts[TITLE].chosen);
    surround->legend =
        legend_new(&surround->lettering, symbols, surround->legend_forms[inserts[LEGEND].chosen].furniture);
}

static void frame_sheet(Surround *surround, const SurroundSpec *spec)
{
    const double padding = plate_padding(&surround->lettering);
    const double gap = GAP_POINTS * surround->lettering.unit;
    surround->field = surround->sheet.frame;
    surround->footer = spec->recipe ? footer_new(surround, spec->recipe) : NULL;
    if (surround->footer)
        surround->field.bottom -=
            MIN(text_size(surround->footer).y + gap * 0.7, box_height(surround->field) / 3);
    surround->arrangement = (Arrangement){
        .frame = box_grown(surround->field, spec->plan ? -2 * padding : 0),
        .gap = gap + padding,
        .squares = spec->squares,
        .plan = spec->plan,
        .margin = map_margin(surround->lettering.style),
        .border = MIN(spec->border * caption_font(&surround->lettering).size, box_width(surround->field) / 8),
        .inserts = {[TITLE] = {.heads_page = true}},
    };
}

Surround *surround_new(const Packet *packet, const SurroundSpec *spec)
{
    Surround *surround = g_new0(Surround, 1);
    surround->square = packet->dungeon->square;
    surround->sheet =
        sheet_for(packet->settings, box_width(spec->squares) > 1.08 * box_height(spec->squares));
    surround->lettering = lettering_for(packet->style, packet->typesetter, surround->sheet.size);
    surround->title_lettering = surround->lettering;
    surround->title_lettering.unit *= spec->modest ? MODEST_TITLE_SHARE : 1;
    frame_sheet(surround, spec);

    TitleBlock *titles[MOST_TITLE_LINES] = {NULL};
    for (size_t form = 0; form < (spec->modest ? 1 : MOST_TITLE_LINES); form++) {
        titles[form] = title_on(surround, spec->title, spec->subtitle, form);
        insert_add_form(&surround->arrangement.inserts[TITLE], title_block_size(titles[form]),
                        COST_OF_A_TITLE_LINE * (double)(form * form));
    }
    offer_legend(surround, spec);
    if (spec->scaled)
        offer_bearings(surround);
    arrange(&surround->arrangement);

    surround->title = g_steal_pointer(&titles[surround->arrangement.inserts[TITLE].chosen]);
    for (size_t form = 0; form < MOST_TITLE_LINES; form++)
        title_block_free(titles[form]);
    fill_inserts(surround, spec->title, spec->subtitle, &spec->symbols);
    return surround;
}

Surround *surround_like(const Surround *model, const char *title, const char *subtitle,
                        const Symbols *symbols)
{
    Surround *surround = g_memdup2(model, sizeof *model);
    surround->title = NULL;
    if (surround->footer)
        g_object_ref(surround->footer);
    fill_inserts(surround, title, subtitle, symbols);
    return surround;
}

void surround_free(Surround *surround)
{
    if (!surround)
        return;
    title_block_free(surround->title);
    legend_free(surround->legend);
    g_clear_object(&surround->footer);
    g_free(surround);
}

Vec surround_page_size(const Surround *surround)
{
    return surround->sheet.size;
}

Projection surround_projection(const Surround *surround)
{
    return surround->arrangement.projection;
}

const Lettering *surround_lettering(const Surround *surround)
{
    return &surround->lettering;
}

static void draw_bearings(const Surround *surround, Canvas *canvas, const Insert *insert)
{
    const Lettering *lettering = &surround->lettering;
    const ScaleBar bar =
        scale_bar_of_squares(lettering, surround->square, surround->arrangement.projection.scale);
    const Vec arrow = north_arrow_size(lettering);
    const Vec room = scale_bar_room(lettering);
    const Box box = insert->box;
    const bool stacked = insert->chosen == BEARINGS_STACKED;
    north_arrow_draw(lettering, canvas, (Vec){stacked ? box_centre(box).x - arrow.x / 2 : box.left, box.top});
    scale_bar_draw(lettering, &bar, canvas,
                   (Vec){box.right - (room.x + scale_bar_size(lettering, &bar).x) / 2,
                         box.bottom - room.y - (stacked ? 0 : (arrow.y - room.y) / 4)});
}

void surround_draw_field(const Surround *surround, Canvas *canvas)
{
    field_draw(surround->lettering.style, canvas, surround->field);
    for (size_t i = 0; i < MOST_INSERTS; i++)
        if (surround->arrangement.inserts[i].form_count)
            plate_draw(&surround->lettering, canvas, surround->arrangement.inserts[i].box);
}

void surround_draw(const Surround *surround, Canvas *canvas)
{
    const Insert *inserts = surround->arrangement.inserts;
    const Box title = inserts[TITLE].box;
    if (inserts[TITLE].form_count)
        title_block_draw(surround->title, canvas,
                         (Vec){box_centre(title).x - title_block_size(surround->title).x / 2, title.top});
    if (inserts[LEGEND].form_count)
        legend_draw(surround->legend, surround->legend_forms[inserts[LEGEND].chosen].rows, canvas,
                    (Vec){inserts[LEGEND].box.left, inserts[LEGEND].box.top});
    if (inserts[BEARINGS].form_count)
        draw_bearings(surround, canvas, &inserts[BEARINGS]);
    if (surround->footer)
        text_draw(
            canvas, LAYER_TEXT, surround->footer,
            (Vec){surround->sheet.frame.left, surround->sheet.frame.bottom - text_size(surround->footer).y},
            surround->lettering.style->ink);
}
