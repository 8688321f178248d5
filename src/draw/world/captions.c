/* What is named on a chart, in order of its claim to the space. */
#include "base/each.h"
#include "draw/world/scribe.h"

enum { MOST_REGIONS = 16, MOST_RIVERS = 6 };

/* Names of one terrain keep this far apart, since they are likely to be of one stretch of it. */
static const double REGION_SPACING_POINTS = 230;

static double type_size(const Chart *chart, double on_region)
{
    return on_region * (chart->spec.mapping.home ? 1 : CLAMP(chart->spec.mapping.edge / 200, 0.78, 1));
}

/* The net on a single sheet has room for little but the largest names. */
static bool is_cramped(const Chart *chart)
{
    return !chart->spec.mapping.home && chart->spec.mapping.edge < 200;
}

static Colour faint_ink(const Chart *chart)
{
    const Colour ink = chart->spec.lettering.style->ink;
    return (Colour){0.42 + 0.58 * ink.red, 0.42 + 0.58 * ink.green, 0.42 + 0.58 * ink.blue};
}

static bool is_shown(const Chart *chart, Spot spot, Vec *point)
{
    return mapping_point(&chart->spec.mapping, spot, point) && survey_shows(&chart->survey, *point);
}

void chart_add_sites(Chart *chart, WorldLore *lore, Space *space)
{
    chart->sites = g_array_new(FALSE, FALSE, sizeof(WorldSite));
    g_autoptr(GArray) near =
        sites_near(lore->world, mapping_vicinity(&chart->spec.mapping), sites_rank_shown(chart->spec.level));
    EACH_VALUE (const WorldSite, site, near) {
        const double width = (site->kind == SITE_DUNGEON ? 9.5 : 12) * (is_cramped(chart) ? 0.62 : 1);
        Glyph glyph = {(GlyphKind)(GLYPH_TOWN + site->kind),
                       .width = chart->spec.level < SITE_LEVEL ? 2.5 * width : width};
        if (!is_shown(chart, address_centre(site->address), &glyph.foot)
            || (chart->spec.for_players && site->kind == SITE_DUNGEON))
            continue;
        glyph.foot.y += glyph.width * 0.2;
        space_take(space, glyph_bounds(&glyph), TAKEN_BY_NAME);
        g_array_append_val(chart->site_glyphs, glyph);
        g_array_append_vals(chart->sites, site, 1);
    }
}

static guint number_of(const GArray *sites, Address address)
{
    for (guint i = 0; sites && i < sites->len; i++)
        if (address_equal(g_array_index(sites, WorldSite, i).address, address))
            return i + 1;
    return 0;
}

/* Where the name does not fit, the number alone leads to the gazetteer. */
static void name_site(const Scribe *scribe, const WorldSite *site, Box mark)
{
    const Chart *chart = scribe->chart;
    const guint number = number_of(chart->spec.numbered, site->address);
    g_autofree char *name = lore_site_name(scribe->lore, site);
    g_autofree char *digits = g_strdup_printf("%u", number);
    g_autofree char *both = g_strdup_printf("%u %s", number, name);
    Label label = scribe_label(scribe, number ? both : name, type_size(chart, 7.8));
    label.font.bold = true;
    const bool crowded = is_cramped(chart) && number;
    if ((!crowded && scribe_beside(scribe, label, mark)) || !number)
        return;
    label.text = digits;
    label.font.size = crowded ? 6.8 : 7.8;
    if (!scribe_beside(scribe, label, mark))
        scribe_near(scribe, label, (Wish){box_centre(mark), .reach = 40});
}

static bool is_dungeon(const World *world, Address address)
{
    if (address.level > SITE_LEVEL)
        return false;
    g_autoptr(GArray) sites = sites_within(world, address, LEAST_RANK);
    return sites->len && g_array_index(sites, WorldSite, 0).kind == SITE_DUNGEON;
}

/* A triangle too small to hold its name gets a dot. */
static void set_given_name(const Scribe *scribe, const GivenName *name)
{
    const Chart *chart = scribe->chart;
    const double edge = mapping_points(&chart->spec.mapping, level_edge(name->address.level));
    Vec at;
    if (!is_shown(chart, address_centre(name->address), &at) || number_of(chart->sites, name->address)
        || (chart->spec.for_players && is_dungeon(chart->survey.world, name->address)))
        return;
    Label label = scribe_label(scribe, name->text, CLAMP(edge / 12, 8.5, 15));
    label.font.bold = label.font.italic = true;
    const Box mark = box_about(at, 1.5, 1.5);
    if (edge > 24) {
        if (!scribe_near(scribe, label, (Wish){at, .reach = edge / 4}))
            scribe_near(scribe, label, (Wish){at, .reach = 120});
    } else if (scribe_beside(scribe, label, mark) || scribe_near(scribe, label, (Wish){at, .reach = 40})) {
        label.text = "•";
        label.at = at;
        scribe_set(scribe, &label, 0);
    }
}

static void number_cell(const Scribe *scribe, Address address, double size)
{
    const Chart *chart = scribe->chart;
    PageTriangle cell;
    if (!mapping_triangle(&chart->spec.mapping, address, &cell)
        || mapping_depth(&chart->spec.mapping, page_triangle_centre(&cell))
               < -box_height(chart->spec.mapping.frame) / 4)
        return;
    if (address.level < FACE_LEVEL)
        g_array_append_val(scribe->chart->cells, cell);
    g_autofree char *text = address_to_short_text(address, 3);
    Label label = scribe_label(scribe, text, size);
    label.font.family = chart->spec.lettering.style->number_font;
    label.font.bold = address.level == FACE_LEVEL;
    const guint before = chart->captions->len;
    label.colour = faint_ink(chart);
    label.at = page_triangle_centre(&cell);
    const Box box = label_bounds(chart->spec.lettering.typesetter, &label);
    if (!chart->spec.for_players || survey_shows_box(&chart->survey, box_grown(box, 2))) {
        label.at = (Vec){0};
        scribe_near(scribe, label, (Wish){page_triangle_centre(&cell), .reach = size * 2.5});
    } else if (mapping_depth(&chart->spec.mapping, label.at) > box_width(box) / 2
               && space_is_free(scribe->space, box, TAKEN_BY_NAME)) {
        scribe_set(scribe, &label, 0);
    }
    if (address.level == FACE_LEVEL && chart->captions->len > before) {
        Caption *caption = &g_array_index(chart->captions, Caption, before);
        caption->ringed = true;
        space_take(scribe->space, box_about(caption->label.at, size * 0.8, size * 0.8), TAKEN_BY_NAME);
    }
}

static void number_cells(const Scribe *scribe)
{
    const ChartSpec *spec = &scribe->chart->spec;
    const int32_t level = spec->mapping.home ? MAX(spec->level - 2, 0) : FACE_LEVEL - 1;
    for (int32_t face = 1; face <= FACES && !spec->mapping.home; face++)
        number_cell(scribe, address_of_face(face), 9);
    g_autoptr(GArray) cells = addresses_near(mapping_vicinity(&spec->mapping), level);
    for (guint i = 0; spec->grid && i < cells->len; i++)
        number_cell(scribe, g_array_index(cells, Address, i), 6.5);
}

/* Each corner of the outlined triangle has the number of the child that holds it. */
static void number_corners(const Scribe *scribe)
{
    const ChartSpec *spec = &scribe->chart->spec;
    PageTriangle focus;
    if (!spec->focus.face || !spec->focus.level || !mapping_triangle(&spec->mapping, spec->focus, &focus))
        return;
    for (int32_t i = 0; i < CORNERS; i++) {
        Label label = scribe_label(scribe, (const char *[]){"1", "2", "4"}[i], 8);
        label.font.family = spec->lettering.style->number_font;
        const Vec at = vec_between(page_triangle_centre(&focus), focus.corner[i], 1.035);
        scribe_near(scribe, label, (Wish){at, .reach = 3});
    }
}

/* The middle of the face of that body which has most of the body round it. */
static bool find_heart(const Chart *chart, int32_t body, Vec *heart)
{
    const Planet *planet = &chart->survey.world->planet;
    int32_t most = -1;
    for (int32_t face = 1; face <= FACES; face++) {
        Vec centre;
        if (planet->body[face] != body || !is_shown(chart, face_centre(face), &centre))
            continue;
        int32_t kin = 0;
        for (int32_t corner = 0; corner < CORNERS; corner++)
            kin += net_is_cut(face, corner) ? 0 : 1 + 2 * (planet->body[face_across(face, corner)] == body);
        if (kin > most) {
            most = kin;
            *heart = centre;
        }
    }
    return most >= 0;
}

static void name_body(const Scribe *scribe, int32_t body)
{
    const Chart *chart = scribe->chart;
    const World *world = chart->survey.world;
    const bool land = world->planet.land[body];
    Wish wish = {
        .reach = chart->spec.mapping.edge * 0.9, .footing = land ? OVER_LAND : OVER_WATER, .body = body};
    for (int32_t face = 1; face <= FACES; face++)
        if (world->planet.body[face] == body && world_recipe_name(&world->recipe, address_of_face(face)))
            return;
    if (!find_heart(chart, body, &wish.at))
        return;
    g_autofree char *name = lore_body_name(scribe->lore, body);
    g_autofree char *capitals = g_utf8_strup(name, -1);
    for (int32_t shrink = 0; shrink < 3; shrink++) {
        Label label = scribe_label(scribe, capitals, type_size(chart, (land ? 15 : 13) - 2.5 * shrink));
        label.font.bold = land;
        label.font.italic = !land;
        label.tracking = 0.24 - 0.07 * shrink;
        if (scribe_near(scribe, label, wish))
            return;
    }
}

static void name_straits(const Scribe *scribe)
{
    bool named[VERTICES] = {false};
    EACH_VALUE (const Strait, strait, scribe->chart->survey.world->planet.straits) {
        g_autofree char *name = lore_strait_name(scribe->lore, strait);
        Label label = scribe_label(scribe, name, type_size(scribe->chart, 8.5));
        label.font.italic = true;
        for (int32_t side = 0; side < 2 && !named[strait->vertex]; side++) {
            const int32_t face = strait->faces[side];
            Wish wish = {.reach = 42, .footing = OVER_WATER};
            const Spot tip =
                spot_between(face_tip(face, face_corner(face, strait->vertex)), face_centre(face), 1, 1000);
            named[strait->vertex] =
                is_shown(scribe->chart, tip, &wish.at) && scribe_near(scribe, label, wish);
        }
    }
}

static bool name_region(const Scribe *scribe, Address address, Wish wish)
{
    /* A centre child goes by its parent's name, so that a name lasts through a zoom. */
    while (address.level < scribe->chart->spec.level && (address.path & 3) == CENTRE_CHILD - 1)
        address = address_ancestor(address, address.level + 1);
    g_autofree char *name = lore_region_name(scribe->lore, address, wish.terrain);
    const bool grand =
        wish.terrain == TERRAIN_MOUNTAINS || wish.terrain == TERRAIN_DESERT || wish.terrain == TERRAIN_OCEAN;
    g_autofree char *capitals = g_utf8_strup(name, -1);
    const double size = wish.terrain == TERRAIN_OCEAN ? 10.5 : grand ? 7.8 : 9;
    Label label = scribe_label(scribe, grand ? capitals : name, type_size(scribe->chart, size));
    label.font.italic = !grand || wish.terrain == TERRAIN_OCEAN;
    label.tracking = grand ? 0.18 : 0.04;
    return scribe_near(scribe, label, wish);
}

static bool is_near_another(const GArray *named, const Wish *wish)
{
    EACH_VALUE (const Wish, other, named) {
        const double spacing = other->terrain != wish->terrain
                                   ? 60
                                   : REGION_SPACING_POINTS * (wish->terrain == TERRAIN_OCEAN ? 1.7 : 1);
        if (vec_length(vec_subtract(other->at, wish->at)) < spacing)
            return true;
    }
    return false;
}

/* Stretches of terrain are named after the triangles at whose centres they lie, the largest first. */
static void name_regions(const Scribe *scribe)
{
    const Chart *chart = scribe->chart;
    const Mapping *mapping = &chart->spec.mapping;
    g_autoptr(GArray) named = g_array_new(FALSE, FALSE, sizeof(Wish));
    for (int32_t level = chart->spec.level - 1; level >= MAX(chart->spec.level - 3, 3); level--) {
        const double edge = mapping_points(mapping, level_edge(level));
        g_autoptr(GArray) addresses = addresses_near(mapping_vicinity(mapping), level);
        EACH_VALUE (const Address, address, addresses) {
            Wish wish = {.reach = MIN(edge / 3, 36), .footing = OVER_TERRAIN};
            if (named->len == (mapping->home ? MOST_REGIONS : MOST_REGIONS / 2)
                || !is_shown(chart, address_centre(*address), &wish.at))
                continue;
            wish.terrain = survey_ground(&chart->survey, wish.at)->terrain;
            const bool unnamed =
                wish.terrain == TERRAIN_LAND || (!mapping->home && wish.terrain == TERRAIN_OCEAN);
            if (!unnamed && !is_near_another(named, &wish) && name_region(scribe, *address, wish))
                g_array_append_val(named, wish);
        }
    }
}

static int compare_widths(const void *first, const void *second)
{
    const Stream *a = *(Stream *const *)first, *b = *(Stream *const *)second;
    return (a->width < b->width) - (a->width > b->width);
}

/* The river's general heading is from the start of this stream to where it leaves a circle round that. */
static bool name_river(const Scribe *scribe, const Stream *stream)
{
    const Vec middle = stream->line.points[stream->line.count / 2];
    Vec ends[2] = {middle, middle};
    EACH_VALUE (const Stream, other, scribe->chart->survey.streams) {
        for (uint32_t i = 0; other->river == stream->river && i < other->line.count; i++) {
            const Vec point = other->line.points[i];
            const int32_t side = point.x > middle.x;
            if (vec_length(vec_subtract(point, middle)) < 22
                && fabs(point.x - middle.x) > fabs(ends[side].x - middle.x))
                ends[side] = point;
        }
    }
    if (ends[1].x - ends[0].x < 26)
        return false;
    g_autofree char *name = lore_river_name(scribe->lore, stream->river);
    Label label = scribe_label(scribe, name, 7.2);
    label.font.italic = true;
    return scribe_along(scribe, label, ends[0], ends[1]);
}

static void name_rivers(const Scribe *scribe)
{
    enum { MOST_TRIED = 160 };
    g_autoptr(GPtrArray) streams = g_ptr_array_new();
    EACH_VALUE (Stream, stream, scribe->chart->survey.streams)
        g_ptr_array_add(streams, stream);
    g_ptr_array_sort(streams, compare_widths);
    g_autoptr(GHashTable) named = g_hash_table_new(g_int64_hash, g_int64_equal);
    EACH (Stream, stream, streams) {
        if (stream_index == MOST_TRIED || g_hash_table_size(named) == MOST_RIVERS)
            break;
        if (!g_hash_table_contains(named, &stream->river) && name_river(scribe, stream))
            g_hash_table_add(named, &stream->river);
    }
}

void chart_add_captions(Chart *chart, WorldLore *lore, Space *space)
{
    const Scribe scribe = {chart, lore, space};
    const World *world = lore->world;
    const bool vast = !chart->spec.for_players && chart->spec.level >= FACE_LEVEL - 1;
    number_cells(&scribe);
    number_corners(&scribe);
    EACH_VALUE (const WorldSite, site, chart->sites)
        name_site(&scribe, site, glyph_bounds(&g_array_index(chart->site_glyphs, Glyph, site_index)));
    EACH_VALUE (const GivenName, name, world->recipe.names)
        set_given_name(&scribe, name);
    for (int32_t face = 1; face <= FACES && vast; face++)
        if (world->planet.body[face] == face)
            name_body(&scribe, face);
    if (vast)
        name_straits(&scribe);
    name_regions(&scribe);
    if (chart->spec.mapping.home)
        name_rivers(&scribe);
}
