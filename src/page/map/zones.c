/* A level too large for one sheet: an overview, and then lettered sheets that name their neighbours. */
#include "page/map/pages.h"

#include "draw/map/art.h"

static const double OVERLAP_SQUARES = 2;
static const double GUTTER_EMS = 1.7;

enum { LETTERS = 26 };

typedef struct {
    char *name;
    Box squares;
} Part;

static void clear_part(void *part)
{
    g_free(((Part *)part)->name);
}

/* A to Z, and then AA. */
static char *letters_for(guint index)
{
    GString *letters = g_string_new(NULL);
    for (guint left = index + 1; left > 0; left = (left - 1) / LETTERS)
        g_string_prepend_c(letters, (char)('A' + (left - 1) % LETTERS));
    return g_string_free(letters, FALSE);
}

static bool has_floor(const Plan *plan, Box squares)
{
    EACH_VALUE (const Floor, floor, plan->floors)
        if (box_overlaps(floor->bounds, squares))
            return true;
    return false;
}

/* The points that a sheet has for its map, roughly, once its title and legend have theirs. */
static Vec window_room(const Packet *packet, bool wide)
{
    const Box frame = sheet_for(packet->settings, wide).frame;
    const bool lies_wide = box_width(frame) > box_height(frame);
    return (Vec){box_width(frame) * (lies_wide ? 0.8 : 0.94), box_height(frame) * (lies_wide ? 0.86 : 0.8)};
}

static Size fewest_cuts(const Packet *packet, Box squares, double scale)
{
    const double least_squares = 8;
    Size best = {0};
    for (int wide = 0; wide <= 1; wide++) {
        const Vec room = vec_scale(window_room(packet, wide), 1 / scale);
        const Size cuts = {
            (int32_t)ceil(box_width(squares) / MAX(least_squares, room.x - 2 * OVERLAP_SQUARES)),
            (int32_t)ceil(box_height(squares) / MAX(least_squares, room.y - 2 * OVERLAP_SQUARES))};
        if (!wide || cuts.width * cuts.height < best.width * best.height)
            best = cuts;
    }
    return best;
}

/* Parts of a zone take its name and a number; parts of a whole level take letters. */
static void cut_up(GArray *parts, const Subject *subject, Box squares, const char *zone, double scale)
{
    Size cuts = fewest_cuts(subject->packet, squares, scale);
    if (!zone && cuts.width * cuts.height == 1)
        cuts = box_width(squares) > box_height(squares) ? (Size){2, 1} : (Size){1, 2};
    const Vec size = {ceil(box_width(squares) / cuts.width), ceil(box_height(squares) / cuts.height)};
    for (int32_t i = 0; i < cuts.width * cuts.height; i++) {
        const int32_t row = i / cuts.width;
        const Vec corner = {squares.left + i % cuts.width * size.x, squares.top + row * size.y};
        Part part = {NULL, {corner.x, corner.y, corner.x + size.x, corner.y + size.y}};
        if (!has_floor(subject->plan, part.squares))
            continue;
        if (!zone)
            part.name = letters_for(parts->len);
        else
            part.name = cuts.width * cuts.height > 1 ? g_strdup_printf("%s%d", zone, i + 1) : g_strdup(zone);
        g_array_append_val(parts, part);
    }
}

/* An edited file may have rooms outside its zones, and no room may be left off the sheets. */
static bool zones_hold_level(const Plan *plan)
{
    EACH_VALUE (const Floor, floor, plan->floors) {
        bool held = floor->area->kind != AREA_ROOM;
        for (guint i = 0; !held && i < plan->level->zones->len; i++)
            held =
                box_contains(box_from_rect(g_array_index(plan->level->zones, Zone, i).bounds), floor->label);
        if (!held)
            return false;
    }
    return plan->level->zones->len > 1;
}

static GArray *parts_of(const Subject *subject)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(Part));
    g_array_set_clear_func(parts, clear_part);
    const Box bounds = subject->plan->bounds;
    const double legible = legible_scale(subject->plan);
    if (zones_hold_level(subject->plan))
        EACH_VALUE (const Zone, zone, subject->plan->level->zones)
            cut_up(parts, subject, box_from_rect(zone->bounds), zone->name, legible);
    else
        cut_up(parts, subject,
               (Box){floor(bounds.left), floor(bounds.top), ceil(bounds.right), ceil(bounds.bottom)}, NULL,
               legible);
    return parts;
}

static void draw_outline(Canvas *canvas, const Lettering *lettering, Box box, double dash)
{
    const Easel easel = easel_new(canvas, lettering->style, (Projection){.scale = 1});
    Brush brush = brush_begin(&easel, LAYER_TEXT, NIB_SQUARE, lettering->style->ink, 0.6 * lettering->unit);
    if (dash > 0)
        cairo_set_dash(brush.cr, &dash, 1, 0);
    /* Each side runs east or south, so that the dashes of neighbours coincide. */
    brush_segment(&brush, (Vec){box.left, box.top}, (Vec){box.right, box.top});
    brush_segment(&brush, (Vec){box.left, box.bottom}, (Vec){box.right, box.bottom});
    brush_segment(&brush, (Vec){box.left, box.top}, (Vec){box.left, box.bottom});
    brush_segment(&brush, (Vec){box.right, box.top}, (Vec){box.right, box.bottom});
    brush_end(&brush);
}

static void draw_overview_parts(Canvas *canvas, Projection projection, const Lettering *lettering,
                                void *parts)
{
    EACH_VALUE (const Part, part, (const GArray *)parts) {
        const Box box = project_box(projection, part->squares);
        const double size = CLAMP(MIN(box_width(box), box_height(box)) * 0.3, 6, 40 * lettering->unit);
        draw_outline(canvas, lettering, box, 4 * lettering->unit);
        Label label = lettering_label(
            lettering, part->name, (Font){.family = lettering->style->title_font, .size = size, .bold = true},
            box_centre(box));
        label.halo = size * 0.16;
        label_draw(canvas, LAYER_TEXT, lettering->typesetter, &label);
    }
}

static void add_overview(const Subject *subject, GArray *parts)
{
    g_autofree char *subtitle =
        subject->name ? g_strdup_printf("%s: overview", subject->name) : g_strdup("Overview");
    SurroundSpec spec = subject_surround(subject);
    spec.subtitle = subtitle;
    spec.plan = NULL;
    EACH_VALUE (const Part, part, parts)
        spec.squares = box_union(spec.squares, part->squares);
    Surround *surround = surround_new(subject->packet, &spec);
    const Projection projection = surround_projection(surround);
    MapSpec map = subject_spec(subject, projection.scale);
    map.thumbnail = true;
    map.numbers = false;
    g_autoptr(MapArt) art = map_art_new(&map);
    add_map_page(subject->packet,
                 (MapPage){surround, art, projection, .window = project_box(projection, spec.squares),
                           .overlay = draw_overview_parts, .overlay_data = g_array_ref(parts),
                           .free_overlay_data = (GDestroyNotify)g_array_unref},
                 surround_page_size(surround));
}

typedef struct {
    GArray *parts;
    Box own, shown; /* in squares */
} Edges;

static void free_edges(void *edges)
{
    g_array_unref(((Edges *)edges)->parts);
    g_free(edges);
}

/* In the gutter: a small arrow outward, beside the neighbour's name. */
static void draw_reference(Canvas *canvas, const Lettering *lettering, const char *name, Vec on_edge,
                           Vec outward)
{
    Font font = caption_font(lettering);
    font.bold = true;
    font.size *= 1.1;
    const Vec middle = vec_add(on_edge, vec_scale(outward, GUTTER_EMS * font.size / 2));
    const Label label = lettering_label(lettering, name, font, middle);
    const Box words = label_bounds(lettering->typesetter, &label);
    label_draw(canvas, LAYER_TEXT, lettering->typesetter, &label);
    const Easel easel = easel_new(canvas, lettering->style, (Projection){font.size, middle});
    const Vec along = vec_right(outward);
    const double apart =
        0.8 + fabs(vec_dot(along, (Vec){box_width(words), box_height(words)})) / 2 / font.size;
    Brush brush = brush_begin(&easel, LAYER_TEXT, NIB_FILL, lettering->style->ink, 0);
    for (int side = -1; side <= 1; side += 2) {
        const Vec base = vec_add(vec_scale(along, side * apart), vec_scale(outward, -0.28));
        brush_polygon(&brush,
                      (Vec[]){vec_add(base, vec_scale(along, 0.34)), vec_add(base, vec_scale(outward, 0.58)),
                              vec_add(base, vec_scale(along, -0.34))},
                      3);
    }
    brush_end(&brush);
}

static void draw_edges(Canvas *canvas, Projection projection, const Lettering *lettering, void *data)
{
    const Edges *edges = data;
    const Box window = project_box(projection, edges->shown);
    draw_outline(canvas, lettering, window, 0);
    EACH_VALUE (const Part, part, edges->parts) {
        const Box shared = box_intersection(box_grown(edges->own, OVERLAP_SQUARES), part->squares);
        const bool beside = box_height(shared) > 2 * OVERLAP_SQUARES;
        if (box_width(shared) <= 0 || box_height(shared) <= 0
            || beside == (box_width(shared) > 2 * OVERLAP_SQUARES))
            continue;
        const Vec at = project(projection, box_centre(shared));
        const bool before = beside ? at.x < box_centre(window).x : at.y < box_centre(window).y;
        const Vec on_edge = beside ? (Vec){before ? window.left : window.right, at.y}
                                   : (Vec){at.x, before ? window.top : window.bottom};
        draw_reference(canvas, lettering, part->name, on_edge,
                       vec_scale((Vec){beside, !beside}, before ? -1 : 1));
    }
}

static char *sheet_name(const Subject *subject, const char *part)
{
    return subject->name ? g_strdup_printf("%s, sheet %s", subject->name, part)
                         : g_strdup_printf("Sheet %s", part);
}

/* One arrangement serves every sheet, so that they have one scale and can be laid edge to edge. */
static Surround *model_sheet(const Subject *subject, const GArray *parts, Box *squares)
{
    g_autofree char *longest = sheet_name(subject, parts->len > LETTERS ? "WWW" : "W0");
    SurroundSpec spec = subject_surround(subject);
    spec.symbols = subject_symbols(subject, spec.squares);
    spec.subtitle = spec.title;
    spec.title = longest;
    spec.modest = true;
    spec.plan = NULL;
    spec.border = GUTTER_EMS;
    *squares = (Box){0};
    EACH_VALUE (const Part, part, parts)
        *squares = box_including(*squares, (Vec){box_width(part->squares), box_height(part->squares)});
    spec.squares = box_grown(*squares, OVERLAP_SQUARES);
    return surround_new(subject->packet, &spec);
}

void add_zone_sheets(const Subject *subject)
{
    g_autoptr(GArray) parts = parts_of(subject);
    add_overview(subject, parts);
    Box largest;
    g_autoptr(Surround) model = model_sheet(subject, parts, &largest);
    const Projection fitted = surround_projection(model);
    const MapSpec spec = subject_spec_on_paper(subject, fitted.scale, surround_page_size(model), parts->len);
    g_autoptr(MapArt) art = map_art_new(&spec);
    EACH_VALUE (const Part, part, parts) {
        const Edges edges = {g_array_ref(parts), part->squares, box_grown(part->squares, OVERLAP_SQUARES)};
        const Vec shift = vec_subtract(box_centre(largest), box_centre(part->squares));
        const Projection projection = {fitted.scale, project(fitted, shift)};
        const Symbols symbols = subject_symbols(subject, edges.shown);
        g_autofree char *name = sheet_name(subject, part->name);
        Page *page = add_map_page(
            subject->packet,
            (MapPage){surround_like(model, name, subject->packet->dungeon->title, &symbols), art, projection,
                      .window = project_box(projection, edges.shown), .overlay = draw_edges,
                      .overlay_data = g_memdup2(&edges, sizeof edges), .free_overlay_data = free_edges},
            surround_page_size(model));
        page_add_bookmark(page, name, 0, true, (Vec){0, 0});
    }
}
