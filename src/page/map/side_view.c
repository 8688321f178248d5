/* How the levels join. The section is itself built as a small dungeon, of galleries and shafts, and so it is
 * drawn in the map's own style. */
#include "page/map/pages.h"

#include "base/limit.h"
#include "draw/map/brush.h"
#include "model/area.h"
#include "model/graph.h"

/* In hundredths of a square. */
enum {
    STOREY = 900,
    GALLERY_HEIGHT = 170,
    CHAMBER_HEIGHT = 300,
    SLOT_WIDTH = 420,
    NAME_WIDTH = 600,
    SHAFT_HALF_WIDTH = 50,
    STUB_LENGTH = 200,
    STEPS = 12,
    STEP_RUN = 16,
};

enum { FEWEST_SLOTS = 7, MOST_SLOTS = 24, SMALLEST_SCALE = 6 };

/* A link in its column of the section. Levels count from 0, and -1 is the surface. */
typedef struct {
    LinkKind kind;
    bool secret, entrance;
    int32_t slot;
    int32_t top, bottom;
    const Area *ends[2]; /* NULL where it is not mapped */
} Shaft;

typedef struct {
    Style style; /* borrows its words from the map's */
    Dungeon *model;
    Plan *plan;
    GArray *shafts; /* Shaft */
    int32_t levels, slots;
    int32_t left_out;
} Section;

static int32_t floor_of(int32_t level)
{
    return (level + 1) * STOREY;
}

static int32_t slot_middle(int32_t slot)
{
    return NAME_WIDTH + slot * SLOT_WIDTH + SLOT_WIDTH / 2;
}

/* Where the shaft meets a level: stairs run from west to east as they go down. */
static int32_t landing(const Shaft *shaft, int end)
{
    return slot_middle(shaft->slot)
           + (shaft->kind == LINK_STAIRS ? (end ? 1 : -1) * STEPS * STEP_RUN / 2 : 0);
}

static Shaft shaft_of(const Dungeon *dungeon, const Link *link)
{
    Shaft shaft = {link->kind, link->secret,
                   .ends = {dungeon_area(dungeon, link->areas[0]), dungeon_area(dungeon, link->areas[1])}};
    shaft.top = shaft.ends[0] ? shaft.ends[0]->level->number - 1 : shaft.ends[1]->level->number - 2;
    shaft.bottom = shaft.ends[1] ? shaft.ends[1]->level->number - 1 : shaft.top + 1;
    return shaft;
}

/* Takes the free column nearest to where the link lies from west to east. `taken` has a mask for each level.
 */
static void add_shaft(Section *section, Shaft shaft, double eastward, uint32_t *taken)
{
    uint32_t busy = 0;
    for (int32_t level = shaft.top; level <= shaft.bottom; level++)
        busy |= taken[level + 1];
    const int32_t wanted = (int32_t)(eastward * section->slots);
    for (int32_t i = 0; i <= 2 * section->slots; i++) {
        shaft.slot = wanted + (i % 2 ? -(i + 1) / 2 : i / 2);
        if (shaft.slot < 0 || shaft.slot >= section->slots || busy >> shaft.slot & 1)
            continue;
        for (int32_t level = shaft.top; level <= shaft.bottom; level++)
            taken[level + 1] |= 1U << shaft.slot;
        g_array_append_val(section->shafts, shaft);
        return;
    }
    section->left_out++;
}

static bool leads_somewhere(const Link *link)
{
    return (link->areas[0] && link->areas[1]) || ((link->areas[0] || link->areas[1]) && link->levels > 0);
}

static int32_t slots_needed(const Dungeon *dungeon)
{
    int32_t counts[LIMIT_LEVELS + 2] = {0};
    int32_t most = 0;
    EACH (const Link, link, dungeon->links) {
        if (!leads_somewhere(link))
            continue;
        const Shaft shaft = shaft_of(dungeon, link);
        for (int32_t level = shaft.top; level <= shaft.bottom; level++) {
            counts[level + 1]++;
            most = MAX(most, counts[level + 1]);
        }
    }
    return CLAMP(most + 2, FEWEST_SLOTS, MOST_SLOTS);
}

static const Area *first_room(const Dungeon *dungeon)
{
    const Area *start = dungeon_start(dungeon);
    if (!start || start->kind == AREA_ROOM)
        return start;
    g_autofree int32_t *depths = graph_depths(dungeon, start, way_is_overt, NULL);
    g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
    EACH (const Area, room, rooms)
        if (depths[room->index] == 1)
            return room;
    return start;
}

static void add_shafts(Section *section, const Packet *packet)
{
    const Dungeon *dungeon = packet->dungeon;
    uint32_t taken[LIMIT_LEVELS + 2] = {0};
    Box all = BOX_EMPTY;
    EACH (const Plan, plan, packet->plans)
        all = box_union(all, plan->bounds);
    const Area *start = dungeon->entrance ? first_room(dungeon) : NULL;
    if (start && start->level->number == 1)
        add_shaft(section, (Shaft){LINK_STAIRS, .entrance = true, .top = -1, .ends = {NULL, start}},
                  (vec_from_point(area_heart(start)).x - all.left) / box_width(all), taken);
    /* Those that join mapped levels come first, in case there is not room for all. */
    for (int joins = 1; joins >= 0; joins--)
        EACH (const Link, link, dungeon->links)
            if (leads_somewhere(link) && (link->areas[0] && link->areas[1]) == joins)
                add_shaft(
                    section, shaft_of(dungeon, link),
                    CLAMP((vec_from_point(rect_centre(link->place)).x - all.left) / box_width(all), 0, 1),
                    taken);
}

static Shape flight(int32_t x, int32_t top, int32_t bottom)
{
    Point corners[2 * STEPS + 3];
    uint32_t count = 0;
    for (int32_t step = 0; step < STEPS; step++) {
        const int32_t left = x - STEPS * STEP_RUN / 2 - SHAFT_HALF_WIDTH + step * STEP_RUN;
        corners[count++] = (Point){left, top + (bottom - top) * step / STEPS};
        corners[count++] = (Point){left, top + (bottom - top) * (step + 1) / STEPS};
    }
    corners[count++] = (Point){x + STEPS * STEP_RUN / 2 + SHAFT_HALF_WIDTH + STEP_RUN, bottom};
    corners[count++] = (Point){x - STEPS * STEP_RUN / 2 + SHAFT_HALF_WIDTH, top};
    return shape_polygon(corners, count);
}

/* The heights between which a shaft is cut through the rock below `level`. It stops short of a level that it
 * only passes, and of one that is not mapped. */
static Point cut_below(const Shaft *shaft, int32_t level)
{
    const int32_t reach = STUB_LENGTH;
    const bool opens_above = level == shaft->top && shaft->ends[0];
    const bool opens_below = level + 1 == shaft->bottom && shaft->ends[1];
    const int32_t ceiling = floor_of(level + 1) - CHAMBER_HEIGHT;
    if (!shaft->ends[1])
        return (Point){floor_of(level) - 1, floor_of(level) + reach};
    if (!shaft->ends[0])
        return (Point){ceiling - (shaft->entrance ? 2 * reach : reach), ceiling + 1};
    return (Point){floor_of(level) + (opens_above ? -1 : HALF_SQUARE),
                   opens_below ? ceiling + 1 : ceiling + HALF_SQUARE};
}

static void cut_shaft(Area *area, const Shaft *shaft)
{
    const int32_t x = slot_middle(shaft->slot);
    for (int32_t level = shaft->top; level < shaft->bottom; level++) {
        const Point cut = cut_below(shaft, level);
        const Rect bore = {x - SHAFT_HALF_WIDTH, cut.x, 2 * SHAFT_HALF_WIDTH, cut.y - cut.x};
        area_add_shape(area, shaft->kind == LINK_STAIRS ? flight(x, cut.x, cut.y) : shape_rect(bore),
                       SHAPE_BODY);
        if (shaft->kind == LINK_LADDER) {
            const Prop ladder = {
                PROP_LADDER, rect_centre(bore), {SHAFT_HALF_WIDTH, bore.height}, .built_in = true};
            g_array_append_val(area->props, ladder);
        }
    }
    const int32_t half = SLOT_WIDTH * 2 / 5;
    for (int end = 0; end <= 1; end++)
        if (shaft->ends[end])
            area_add_shape(
                area,
                shape_rect((Rect){x - half, floor_of(end ? shaft->bottom : shaft->top) - CHAMBER_HEIGHT,
                                  2 * half, CHAMBER_HEIGHT}),
                SHAPE_BODY);
}

static void open_entrance(Section *section, const Area *area)
{
    const Shaft *shaft = (const Shaft *)section->shafts->data;
    if (section->shafts->len == 0 || !shaft->entrance)
        return;
    const int32_t top = cut_below(shaft, shaft->top).x;
    const Portal portal = {
        .areas = {area->id},
        .ends = {{landing(shaft, 0) - SHAFT_HALF_WIDTH, top}, {landing(shaft, 0) + SHAFT_HALF_WIDTH, top}}};
    section->model->entrance = dungeon_add_portal(section->model, portal)->id;
}

static void clear_section(void *data)
{
    Section *section = data;
    plan_free(section->plan);
    dungeon_free(section->model);
    g_array_unref(section->shafts);
}

static void release_section(void *section)
{
    g_rc_box_release_full(section, clear_section);
}

static Section *section_new(const Packet *packet)
{
    Section *section = g_rc_box_new0(Section);
    section->shafts = g_array_new(FALSE, FALSE, sizeof(Shaft));
    section->style = *packet->style;
    section->style.grid = GRID_NONE;
    section->style.wear = 0;
    section->levels = (int32_t)packet->dungeon->levels->len;
    section->slots = slots_needed(packet->dungeon);
    add_shafts(section, packet);

    section->model = dungeon_new();
    Level *level = dungeon_add_level(section->model);
    Area *area = dungeon_add_area(section->model, level, NO_ID, AREA_PASSAGE);
    for (int32_t i = 0; i < section->levels; i++)
        area_add_shape(area,
                       shape_rect((Rect){0, floor_of(i) - GALLERY_HEIGHT,
                                         NAME_WIDTH + section->slots * SLOT_WIDTH, GALLERY_HEIGHT}),
                       SHAPE_BODY);
    EACH_VALUE (const Shaft, shaft, section->shafts)
        cut_shaft(area, shaft);
    open_entrance(section, area);
    section->plan = plan_new(section->model, level);
    return section;
}

/* The levels that one page shows. */
typedef struct {
    Section *section;
    int32_t first, end;
} Span;

static void free_span(void *span)
{
    release_section(((Span *)span)->section);
    g_free(span);
}

static void draw_words(Canvas *canvas, const Lettering *lettering, const char *text, Font font, Vec at)
{
    Label label = lettering_label(lettering, text, font, at);
    label.halo = font.size * 0.12;
    label_draw(canvas, LAYER_TEXT, lettering->typesetter, &label);
}

static void name_end(Canvas *canvas, Projection projection, const Lettering *lettering, const Shaft *shaft,
                     int end)
{
    static const char *const kinds[] = {
        [LINK_STAIRS] = "stairs", [LINK_SPIRAL_STAIR] = "spiral", [LINK_LADDER] = "ladder",
        [LINK_SHAFT] = "shaft",   [LINK_CHIMNEY] = "chimney",     [LINK_TRAPDOOR] = "trapdoor"};
    const Area *area = shaft->ends[end];
    const Font italic = {
        .family = lettering->style->text_font, .size = MAX(5.5, projection.scale * 0.65), .italic = true};
    const Font bold = {
        .family = lettering->style->number_font, .size = MAX(8, projection.scale), .bold = true};
    const Vec floor =
        vec_from_point((Point){slot_middle(shaft->slot), floor_of(end ? shaft->bottom : shaft->top)});
    const double height = (double)CHAMBER_HEIGHT / SQUARE;
    const double beyond = (double)STUB_LENGTH / SQUARE + 1.4;

    g_autofree char *number = g_strdup_printf("%d", area->number);
    draw_words(canvas, lettering, area->number ? number : "passage", area->number ? bold : italic,
               project(projection, (Vec){floor.x, floor.y - height * 0.64}));
    draw_words(canvas, lettering,
               shaft->entrance ? "entrance"
               : shaft->secret ? "secret"
                               : kinds[shaft->kind],
               italic, project(projection, (Vec){floor.x, floor.y - height * 0.26}));
    if (!shaft->ends[!end] && !shaft->entrance)
        draw_words(canvas, lettering, "not mapped", italic,
                   project(projection, (Vec){floor.x, floor.y + (end ? -height - beyond : beyond)}));
}

/* A shaft that only passes a level is behind it, and so is dashed. */
static void draw_passing(const Easel *easel, const Span *span, const Shaft *shaft)
{
    Brush brush = brush_begin(easel, LAYER_TEXT, NIB_FLAT, easel->style->ink, easel->weights.prop);
    cairo_set_dash(brush.cr, (double[]){easel->projection.scale / 5}, 1, 0);
    for (int32_t level = MAX(shaft->top + 1, span->first); level < MIN(shaft->bottom, span->end); level++) {
        for (int32_t side = -SHAFT_HALF_WIDTH; side <= SHAFT_HALF_WIDTH; side += 2 * SHAFT_HALF_WIDTH)
            brush_segment(&brush,
                          vec_from_point((Point){landing(shaft, 1) + side,
                                                 floor_of(level) - GALLERY_HEIGHT - HALF_SQUARE}),
                          vec_from_point((Point){landing(shaft, 0) + side, floor_of(level) + HALF_SQUARE}));
    }
    brush_end(&brush);
}

static void draw_names(Canvas *canvas, Projection projection, const Lettering *lettering, void *data)
{
    const Span *span = data;
    const Easel easel = easel_new(canvas, lettering->style, projection);
    const Font font = {
        .family = lettering->style->title_font, .size = MAX(6, projection.scale * 0.85), .bold = true};
    for (int32_t level = span->first; level < span->end; level++) {
        g_autofree char *name = g_strdup_printf("Level %d", level + 1);
        draw_words(canvas, lettering, name, font,
                   project(projection,
                           vec_from_point((Point){NAME_WIDTH / 2, floor_of(level) - GALLERY_HEIGHT / 2})));
    }
    EACH_VALUE (const Shaft, shaft, span->section->shafts) {
        draw_passing(&easel, span, shaft);
        for (int end = 0; end <= 1; end++) {
            const int32_t level = end ? shaft->bottom : shaft->top;
            if (shaft->ends[end] && level >= span->first && level < span->end)
                name_end(canvas, projection, lettering, shaft, end);
        }
    }
}

static void add_span(const Packet *packet, const Style *style, Span span)
{
    const Section *section = span.section;
    g_autofree char *subtitle =
        section->left_out
            ? g_strdup_printf("Side view, less %d more ways than it can hold", section->left_out)
            : g_strdup("Side view, not to scale");
    SurroundSpec spec = {.title = packet->dungeon->title,
                         .subtitle = subtitle,
                         .recipe = &packet->dungeon->recipe,
                         .squares = box_grown(section->plan->bounds, map_margin(style))};
    spec.squares.top = (double)(floor_of(span.first) - STOREY + HALF_SQUARE) / SQUARE;
    spec.squares.bottom = (double)(floor_of(span.end - 1) + STUB_LENGTH + 2 * SQUARE) / SQUARE;
    Surround *surround = surround_new(packet, &spec);
    const Projection projection = surround_projection(surround);
    g_autoptr(MapArt) art = map_art_new(&(MapSpec){
        .plan = section->plan, .style = style, .typesetter = packet->typesetter, .scale = projection.scale});
    Page *page =
        add_map_page(packet,
                     (MapPage){surround, art, projection, .window = project_box(projection, spec.squares),
                               .overlay = draw_names, .overlay_data = g_memdup2(&span, sizeof span),
                               .free_overlay_data = free_span},
                     surround_page_size(surround));
    if (span.first == 0)
        page_add_bookmark(page, "Side view", 0, false, (Vec){0, 0});
}

void add_side_view(const Packet *packet)
{
    Section *section = section_new(packet);
    const double tallest = box_height(sheet_for(packet->settings, false).frame) * 0.8;
    const int32_t most = MAX(2, (int32_t)(tallest / SMALLEST_SCALE * SQUARE / STOREY));
    const int32_t pages = (section->levels + most - 1) / most;
    for (int32_t page = 0; page < pages; page++)
        add_span(packet, &section->style,
                 (Span){g_rc_box_acquire(section), section->levels * page / pages,
                        section->levels * (page + 1) / pages});
    release_section(section);
}
