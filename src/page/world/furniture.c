#include "base/each.h"
#include "draw/world/ink.h"
#include "draw/world/scatter.h"
#include "page/world/plate.h"
#include "world/measure.h"

static const double SCALE_WIDTH = 132;
static const double LONGEST_BAR = 92;
static const Vec LEGEND_ENTRY = {68, 17};
enum { LEAST_LEGEND_PERCENT = 65 };

/* A region has a chequered border, as a sea chart does. */
static void draw_border(const Plate *plate, Canvas *canvas)
{
    const Mapping *mapping = &plate->chart->spec.mapping;
    const Colour ink = plate->lettering.style->ink;
    cairo_t *cr = canvas_layer(canvas, LAYER_TEXT);
    path_add_outline(cr, mapping);
    ink_stroke(cr, ink, mapping->home ? 0.5 : 0.8);
    if (!mapping->home)
        return;
    const Box outer = box_grown(mapping->frame, 2.6);
    const Vec counts = {2 * round(box_width(outer) / 60) + 1, 2 * round(box_height(outer) / 60) + 1};
    const Vec step = {box_width(outer) / counts.x, box_height(outer) / counts.y};
    for (int32_t i = 0; i < counts.x; i += 2) {
        const double left = outer.left + i * step.x;
        path_add_box(cr, (Box){left, outer.top, left + step.x, mapping->frame.top});
        path_add_box(cr, (Box){left, mapping->frame.bottom, left + step.x, outer.bottom});
    }
    for (int32_t i = 0; i < counts.y; i += 2) {
        const double top = outer.top + i * step.y;
        path_add_box(cr, (Box){outer.left, top, mapping->frame.left, top + step.y});
        path_add_box(cr, (Box){mapping->frame.right, top, outer.right, top + step.y});
    }
    ink_fill(cr, ink);
    path_add_box(cr, outer);
    ink_stroke(cr, ink, 0.5);
}

static void draw_scales(const Plate *plate, Canvas *canvas, Box box)
{
    const double foot = mapping_points(&plate->chart->spec.mapping, level_edge(0));
    for (int32_t metric = 0; metric < 2; metric++) {
        const Ruler ruler = measure_ruler(LONGEST_BAR / foot, metric);
        const ScaleBar bar = {ruler.steps, ruler.step_feet * foot, ruler.step, ruler.unit, NULL};
        const double overhang = (scale_bar_size(&plate->lettering, &bar).x - bar.steps * bar.step_points) / 2;
        scale_bar_draw(&plate->lettering, &bar, canvas,
                       (Vec){box.left + 8 - overhang, box.top + 7 + 22 * metric});
    }
}

typedef struct {
    Glyph glyph;
    const char *name;
} LegendEntry;

static bool is_mostly_conifers(const GArray *glyphs)
{
    int32_t lead = 0;
    EACH_VALUE (const Glyph, glyph, glyphs)
        lead += (glyph->kind == GLYPH_CONIFER) - (glyph->kind == GLYPH_BROADLEAF);
    return lead > 0;
}

static GArray *legend_entries(const Chart *chart)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(LegendEntry));
    bool sited[SITE_KINDS] = {false};
    EACH_VALUE (const WorldSite, site, chart->sites)
        sited[site->kind] = true;
    for (int32_t kind = 0; kind < SITE_KINDS; kind++)
        if (sited[kind])
            g_array_append_vals(
                entries, &(LegendEntry){{(GlyphKind)(GLYPH_TOWN + kind), .width = 10}, SITE_KIND_NAMES[kind]},
                1);
    for (int32_t terrain = TERRAIN_PLAIN; terrain < TERRAIN_LAND; terrain++) {
        EACH_VALUE (const Glyph, glyph, chart->glyphs) {
            if ((int32_t)survey_ground(&chart->survey, glyph->foot)->terrain != terrain)
                continue;
            LegendEntry entry = {scatter_sample(&chart->spec.mapping, (WorldTerrain)terrain),
                                 WORLD_TERRAIN_NAMES[terrain]};
            if (entry.glyph.kind == GLYPH_BROADLEAF && is_mostly_conifers(chart->glyphs))
                entry.glyph = (Glyph){GLYPH_CONIFER, .width = 7};
            g_array_append_val(entries, entry);
            break;
        }
    }
    return entries;
}

static guint legend_rows(guint entries, Box box, Vec cell)
{
    const guint most_columns = (guint)MAX(box_width(box) / cell.x, 1);
    return MAX((entries + most_columns - 1) / most_columns, 1);
}

/* The share of its full size at which the legend fits the box, or 0 when it would be too small to read. */
static double legend_share(guint entries, Box box)
{
    for (int32_t percent = 100; percent >= LEAST_LEGEND_PERCENT; percent -= 5) {
        const Vec cell = vec_scale(LEGEND_ENTRY, percent / 100.0);
        if ((legend_rows(entries, box, cell) - 0.5) * cell.y <= box_height(box))
            return percent / 100.0;
    }
    return 0;
}

static void draw_legend(const Plate *plate, Canvas *canvas, Box box)
{
    g_autoptr(GArray) entries = legend_entries(plate->chart);
    const double share = legend_share(entries->len, box);
    if (share == 0)
        return;
    const Vec cell = vec_scale(LEGEND_ENTRY, share);
    const guint rows = legend_rows(entries->len, box, cell);
    const guint columns = (entries->len + rows - 1) / rows;
    const Vec first = {box_centre(box).x - columns * cell.x / 2 + 10 * share,
                       box_centre(box).y - (rows - 1) * cell.y / 2};
    Font font = caption_font(&plate->lettering);
    font.size *= share;
    EACH_VALUE (LegendEntry, entry, entries) {
        const guint column = entry_index / rows, row = entry_index % rows;
        const Vec at = {first.x + column * cell.x, first.y + row * cell.y};
        entry->glyph.width *= share;
        entry->glyph.foot = (Vec){at.x, at.y + box_height(glyph_bounds(&entry->glyph)) / 2};
        glyph_draw(canvas_layer(canvas, LAYER_TEXT), plate->lettering.style, &entry->glyph);
        plate_write(plate, canvas, entry->name, font, (Vec){at.x + 10 * share, at.y}, ANCHOR_LEFT);
    }
}

static void draw_locator(const Plate *plate, Canvas *canvas)
{
    const Style *style = plate->lettering.style;
    const ChartSpec *spec = &plate->chart->spec;
    cairo_t *cr = canvas_layer(canvas, LAYER_TEXT);
    if (plate->locator_coasts) {
        cairo_save(cr);
        path_add_outline(cr, &plate->locator);
        cairo_clip(cr);
        path_add_lines(cr, plate->locator_coasts, plate->locator.frame, (Vec){0});
        ink_fill(cr, wash_of(style, 1));
        cairo_restore(cr);
    }
    path_add_outline(cr, &plate->locator);
    ink_stroke(cr, style->ink, 0.5);
    PageTriangle focus;
    if (spec->focus.face && mapping_triangle(&plate->locator, spec->focus, &focus)) {
        path_add_points(cr, focus.corner, CORNERS, true);
        ink_stroke(cr, style->ink, 1);
    }
    Vec at;
    if ((spec->level < FACE_LEVEL - 1 || !spec->focus.face)
        && mapping_point(&plate->locator, mapping_spot(&spec->mapping, box_centre(spec->mapping.frame)),
                         &at)) {
        path_add_disc(cr, at, 4.2);
        path_add_points(cr, (Vec[]){at, at}, 2, false);
        ink_stroke(cr, style->ink, 1);
    }
}

void plate_draw_furniture(const Plate *plate, Canvas *canvas)
{
    draw_border(plate, canvas);
    Box rest = plate->strip;
    if (!box_overlaps(box_grown(rest, 12), canvas_visible(canvas)))
        return;
    if (plate->locator.edge > 0) {
        draw_locator(plate, canvas);
        rest.right -= PLATE_LOCATOR_WIDTH;
    }
    draw_scales(plate, canvas, (Box){rest.right - SCALE_WIDTH, rest.top, rest.right, rest.bottom});
    rest.right -= SCALE_WIDTH;
    draw_legend(plate, canvas, rest);
}
