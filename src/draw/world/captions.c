/* What is named on a chart, in order of its claim to the space. */
#include "base/each.h"
#include "draw/world/scribe.h"

/* The net on a single sheet has room for little but the largest names. */
static bool is_cramped(const Chart *chart)
{
    return !chart->spec.mapping.home && chart->spec.mapping.edge < 200;
}

void chart_add_sites(Chart *chart, WorldLore *lore, Space *space)
{
    chart->sites = g_array_new(FALSE, FALSE, sizeof(WorldSite));
    g_autoptr(GArray) near =
        sites_near(lore->world, mapping_vicinity(&chart->spec.mapping), sites_rank_shown(chart->spec.level));
    EACH_VALUE (const WorldSite, site, near) {
        const double width = (site->kind == SITE_DUNGEON ? 9.5 : 12) * (is_cramped(chart) ? 0.62 : 1);
        Glyph glyph = {(GlyphKind)(GLYPH_TOWN + site->kind),
                       .width = chart->spec.level <= SITE_LEVEL + 1 ? 2.2 * width : width};
        if (!chart_shows(chart, address_centre(site->address), &glyph.foot)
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
    Label label = scribe_label(scribe, number ? both : name, chart_type_size(chart, 7.8));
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
    if (!chart_shows(chart, address_centre(name->address), &at) || number_of(chart->sites, name->address)
        || (chart->spec.for_players && is_dungeon(chart->survey.world, name->address)))
        return;
    Label label = scribe_label(scribe, name->text, CLAMP(edge / 12, 8.5, 15));
    label.font.bold = label.font.italic = true;
    const Box mark = box_about(at, 1.5, 1.5);
    if (edge >= LEAST_AREA_POINTS) {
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
    label.colour = faded_ink(chart->spec.lettering.style);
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

void chart_add_captions(Chart *chart, WorldLore *lore, Space *space)
{
    const Scribe scribe = {chart, lore, space};
    const World *world = lore->world;
    number_cells(&scribe);
    number_corners(&scribe);
    EACH_VALUE (const WorldSite, site, chart->sites)
        name_site(&scribe, site, glyph_bounds(&g_array_index(chart->site_glyphs, Glyph, site_index)));
    EACH_VALUE (const GivenName, name, world->recipe.names)
        set_given_name(&scribe, name);
    name_geography(&scribe);
}
