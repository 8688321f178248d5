/* The game master's map and the players'. */
#include "base/each.h"
#include "page/world/plate.h"

static const double BARE_WIDTH = 800;
static const double BORDER = 3;
static const double GAP = 9;
static const double SIDE_TITLE_WIDTH = 240;

/* The players' view of a route wider than this many edges of a face is the whole net. */
static const double WIDEST_ROUTE = 2.3;

static Sheet bare_sheet(const PrintSettings *settings, bool net)
{
    const double width = settings->width > 0 ? settings->width : BARE_WIDTH;
    const Vec size = {width, width * (net ? NET_HEIGHT / NET_WIDTH : REGION_HEIGHT / REGION_WIDTH)};
    return (Sheet){size, {0, 0, size.x, size.y}};
}

/* Sets the title and the strip, and returns the room that is left for the chart. A wide region has its title
 * in the strip, and anything else has it on top. */
static Box lay_out(Plate *plate, const char *title, const char *subtitle, bool net)
{
    Box room = plate->frame;
    plate->finish = plate_draw_furniture;
    const bool at_side = !net && box_width(room) > box_height(room) && g_utf8_strlen(title, -1) <= 24;
    plate->title = title_block_new(&plate->lettering, title, subtitle, 1,
                                   at_side ? SIDE_TITLE_WIDTH + 60 : box_width(room));
    const Vec size = title_block_size(plate->title);
    plate->strip = (Box){room.left, room.bottom - MAX(PLATE_STRIP_HEIGHT, at_side ? size.y : 0), room.right,
                         room.bottom};
    room.bottom = plate->strip.top - GAP;
    if (at_side) {
        plate->title_at = (Vec){room.left, box_centre(plate->strip).y - size.y / 2};
        plate->strip.left += size.x + GAP;
    } else {
        plate->title_at = (Vec){box_centre(room).x - size.x / 2, room.top};
        room.top += size.y + GAP;
    }
    if (!net)
        plate->locator = mapping_of_net(
            (Box){room.right - PLATE_LOCATOR_WIDTH, plate->strip.top, room.right, plate->strip.bottom});
    return box_grown(room, -BORDER);
}

/* Takes the texts. Returns the plate, and in `room` the place for its chart. */
static Plate *begin_plate(const Atlas *atlas, bool net, char *title, char *subtitle, char *footer, Box *room)
{
    const bool bare = atlas->settings->bare;
    Plate *plate =
        plate_new(atlas, bare ? bare_sheet(atlas->settings, net) : sheet_for(atlas->settings, true));
    if (footer && !bare)
        plate_set_footer(plate, g_steal_pointer(&footer));
    *room = bare ? plate->frame : lay_out(plate, title, subtitle, net);
    g_free(title);
    g_free(subtitle);
    g_free(footer);
    return plate;
}

void atlas_add_map(const Atlas *atlas)
{
    const World *world = atlas->lore->world;
    const Address at = atlas->view.at;
    Box room;
    Plate *plate = begin_plate(atlas, !at.face, atlas_title(atlas->lore, at), atlas_subtitle(world, at),
                               atlas_command(world, at), &room);
    g_autoptr(GArray) numbered = chart_numbered_sites(world, at);
    plate->chart = world_chart_new(
        atlas->lore, &(ChartSpec){.lettering = plate->lettering,
                                  .mapping = at.face ? chart_mapping_of(at, room) : mapping_of_net(room),
                                  .focus = at,
                                  .level = at.face ? at.level : FACE_LEVEL,
                                  .grid = atlas->view.grid,
                                  .numbered = numbered});
    if (plate->locator.edge > 0) {
        g_auto(Survey) survey = survey_coasts(world, &plate->locator, false);
        plate->locator_coasts = field_contours(&survey.shore, 0, 4);
    }
    plate_add_page(plate, atlas, "Map");
}

/* The route's bounds on the plane of that face, in its edges; or else infinite ones. */
static Box route_bounds(const GArray *route, const Mapping *plane)
{
    Box bounds = BOX_EMPTY;
    EACH_VALUE (const Address, step, route) {
        PageTriangle triangle;
        if (!mapping_triangle(plane, *step, &triangle))
            return (Box){0, 0, INFINITY, INFINITY};
        for (int32_t i = 0; i < CORNERS; i++)
            bounds = box_including(bounds, triangle.corner[i]);
    }
    return bounds;
}

/* The plane, one point to an edge, of the face with most of the route. It has no home if that is too small.
 */
static Mapping route_plane(const GArray *route, Box *bounds)
{
    int32_t steps[FACES + 1] = {0};
    Mapping plane = {.edge = 1};
    EACH_VALUE (const Address, step, route)
        if (++steps[step->face] > steps[plane.home])
            plane.home = step->face;
    *bounds = route_bounds(route, &plane);
    return MAX(box_width(*bounds), box_height(*bounds)) < WIDEST_ROUTE ? plane : (Mapping){0};
}

static void fit_route(ChartSpec *spec, Mapping plane, Box bounds, Box room)
{
    plane.frame = room;
    plane.edge = 0.86 * MIN(box_width(room) / box_width(bounds), box_height(room) / box_height(bounds));
    plane.origin = vec_subtract(box_centre(room), vec_scale(box_centre(bounds), plane.edge));
    spec->mapping = plane;
    spec->level =
        CLAMP(FACE_LEVEL - (int32_t)round(log2(plane.edge / MIN(box_width(room), box_height(room)))), 0,
              FACE_LEVEL);
}

/* It has no seed, no numbers and no coasts in its locator. */
void atlas_add_player_map(const Atlas *atlas)
{
    const Address at = atlas->view.at;
    Box room, bounds = {0};
    const Mapping plane = route_plane(atlas->lore->world->recipe.route, &bounds);
    Plate *plate = begin_plate(atlas, !at.face && !plane.home, lore_world_name(atlas->lore),
                               g_strdup("as far as it is known"), NULL, &room);
    ChartSpec spec = {plate->lettering, mapping_of_net(room), .level = FACE_LEVEL, .grid = atlas->view.grid,
                      .for_players = true};
    if (at.face) {
        spec.mapping = chart_mapping_of(at, room);
        spec.level = at.level;
    } else if (plane.home) {
        fit_route(&spec, plane, bounds, room);
    }
    plate->chart = world_chart_new(atlas->lore, &spec);
    plate_add_page(plate, atlas, "Players’ map");
}
