#include "page/contact_sheet.h"

#include "draw/cartouche.h"

static const double SMALLEST_CELL_POINTS = 125;
static const double GUTTER_EMS = 1.6;
static const double CAPTION_EMS = 3.2;

/* In points a square. Below it furniture and hatching are only a smudge. */
static const double SMALLEST_DETAILED_SCALE = 2.4;

typedef struct {
    Plan *plan;
    MapArt *art;

    Box box;
} Cell;

typedef struct {
    Lettering lettering;
    GArray *cells; /* Cell */
} Contacts;

/* The columns and rows that give `count` maps the most room. */
static Size best_grid(Box frame, int32_t count)
{
    Size best = {1, count};
    double largest = 0;
    for (int32_t columns = 1; columns <= count; columns++) {
        const int32_t rows = (count + columns - 1) / columns;
        const double side = MIN(box_width(frame) / columns, box_height(frame) / rows / 1.2);
        if (side > largest) {
            largest = side;
            best = (Size){columns, rows};
        }
    }
    return best;
}

static Projection cell_projection(const Cell *cell, const Style *style)
{
    return projection_fit(box_grown(cell->plan->bounds, map_margin(style)), cell->box);
}

static void draw_caption(const Lettering *lettering, Canvas *canvas, const char *text, Font font, Box box)
{
    g_autoptr(PangoLayout) layout = text_layout(lettering->typesetter, text, font, box_width(box), NULL);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    text_draw(canvas, LAYER_TEXT, layout, (Vec){box.left, box.top}, lettering->style->ink);
}

static void paint_contacts(Canvas *canvas, void *data)
{
    const Contacts *contacts = data;
    const Lettering *lettering = &contacts->lettering;
    const Font font = caption_font(lettering);
    EACH_VALUE (const Cell, cell, contacts->cells) {
        const Dungeon *dungeon = cell->plan->dungeon;
        field_draw(lettering->style, canvas, cell->box);
        map_art_draw(cell->art, canvas, cell_projection(cell, lettering->style).origin);
        Box line = cell->box;
        line.top = cell->box.bottom + 0.3 * font.size;
        g_autofree char *seed = g_strconcat("--seed ", dungeon->recipe.seed, NULL);
        draw_caption(lettering, canvas, seed,
                     (Font){.family = lettering->style->number_font, .size = font.size * 1.15, .bold = true},
                     line);
        line.top += 1.45 * font.size;
        if (dungeon->title)
            draw_caption(lettering, canvas, dungeon->title, font, line);
    }
}

static void free_contacts(void *data)
{
    Contacts *contacts = data;
    EACH_VALUE (Cell, cell, contacts->cells) {
        map_art_free(cell->art);
        plan_free(cell->plan);
    }
    g_array_unref(contacts->cells);
    g_free(contacts);
}

/* All the maps of a page are drawn alike, so that none catches the eye for its detail alone. */
static void make_art(const Contacts *contacts)
{
    MapSpec spec = {.style = contacts->lettering.style, .typesetter = contacts->lettering.typesetter};
    EACH_VALUE (const Cell, cell, contacts->cells)
        spec.thumbnail |= cell_projection(cell, spec.style).scale < SMALLEST_DETAILED_SCALE;
    EACH_VALUE (Cell, cell, contacts->cells) {
        spec.plan = cell->plan;
        spec.scale = cell_projection(cell, spec.style).scale;
        cell->art = map_art_new(&spec);
    }
}

static Box cell_box(Box frame, Size grid, int32_t place, double type)
{
    const double gutter = GUTTER_EMS * type;
    const Vec pitch = {(box_width(frame) + gutter) / grid.width, (box_height(frame) + gutter) / grid.height};
    const int32_t row = place / grid.width;
    const Vec corner = {frame.left + place % grid.width * pitch.x, frame.top + row * pitch.y};
    return (Box){corner.x, corner.y, corner.x + pitch.x - gutter,
                 corner.y + MAX(1, pitch.y - gutter - CAPTION_EMS * type)};
}

void add_contact_sheet(const Packet *packet, const GPtrArray *dungeons)
{
    const Sheet sheet = sheet_for(packet->settings, false);
    const int32_t most = MAX(1, (int32_t)(box_width(sheet.frame) / SMALLEST_CELL_POINTS))
                         * MAX(1, (int32_t)(box_height(sheet.frame) / SMALLEST_CELL_POINTS / 1.2));
    const int32_t pages = ((int32_t)dungeons->len + most - 1) / most;
    Contacts *contacts = NULL;
    EACH (const Dungeon, dungeon, dungeons) {
        const int32_t a_page = ((int32_t)dungeons->len + pages - 1) / pages;
        const int32_t place = (int32_t)dungeon_index % a_page;
        if (place == 0) {
            contacts = g_new(Contacts, 1);
            *contacts = (Contacts){lettering_for(packet->style, packet->typesetter, sheet.size),
                                   g_array_new(FALSE, FALSE, sizeof(Cell))};
            document_add_page(packet->document, sheet.size, paint_contacts, contacts, free_contacts);
        }
        const Box box = cell_box(sheet.frame, best_grid(sheet.frame, a_page), place,
                                 caption_font(&contacts->lettering).size);
        const Cell cell = {.plan = plan_new(dungeon, dungeon->levels->pdata[0]), .box = box};
        g_array_append_val(contacts->cells, cell);
        if (place + 1 == a_page || dungeon_index + 1 == dungeons->len)
            make_art(contacts);
    }
}
