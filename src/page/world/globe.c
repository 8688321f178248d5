/* The net with tabs, to cut out and fold into a d20. */
#include "draw/world/ink.h"
#include "page/world/plate.h"

/* In edges. A tab's ends slope enough to fit the notches of the net. */
static const double TAB_DEPTH = 0.105;
static const double TAB_SLOPE = 0.2;

/* Of the two faces that meet at a cut, the one with the lower number carries the tab. */
static bool has_tab(int32_t face, int32_t corner)
{
    return net_is_cut(face, corner) && face < face_across(face, corner);
}

static void draw_tab(const Plate *plate, Canvas *canvas, Vec from, Vec to, int32_t under)
{
    const Style *style = plate->lettering.style;
    const Vec out = vec_scale(vec_right(vec_subtract(to, from)), TAB_DEPTH);
    const Vec corners[] = {from, vec_add(vec_between(from, to, TAB_SLOPE), out),
                           vec_add(vec_between(to, from, TAB_SLOPE), out), to};
    cairo_t *cr = canvas_layer(canvas, LAYER_TEXT);
    path_add_points(cr, corners, G_N_ELEMENTS(corners), false);
    ink_stroke(cr, style->ink, 0.8);
    g_autofree char *number = g_strdup_printf("%d", under);
    plate_write(plate, canvas, number, (Font){style->number_font, .size = 7.5},
                vec_add(vec_between(from, to, 0.5), vec_scale(out, 0.5)), ANCHOR_CENTRE);
}

static void draw_cuts_and_folds(const Plate *plate, Canvas *canvas)
{
    const Colour ink = plate->lettering.style->ink;
    for (int32_t face = 1; face <= FACES; face++) {
        PageTriangle triangle;
        mapping_triangle(&plate->chart->spec.mapping, address_of_face(face), &triangle);
        for (int32_t corner = 0; corner < CORNERS; corner++) {
            const Vec ends[] = {triangle.corner[(corner + 1) % CORNERS],
                                triangle.corner[(corner + 2) % CORNERS]};
            const bool is_fold = face < face_across(face, corner);
            if (!is_fold && !net_is_cut(face, corner))
                continue;
            cairo_t *cr = canvas_layer(canvas, LAYER_TEXT);
            path_add_points(cr, ends, 2, false);
            ink_dash(cr, ink, is_fold ? 0.35 : 0.8, 2.5, is_fold ? 3.5 : 0);
            if (has_tab(face, corner))
                draw_tab(plate, canvas, ends[0], ends[1], face_across(face, corner));
        }
    }
    plate_write(plate, canvas,
                "Cut along the solid lines. Fold the dashed lines away from you. Glue each tab under the "
                "face of its number.",
                caption_font(&plate->lettering), box_centre(plate->strip), ANCHOR_CENTRE);
}

void atlas_add_globe(const Atlas *atlas)
{
    const World *world = atlas->lore->world;
    Plate *plate = plate_new(atlas, sheet_for(atlas->settings, true));
    plate_set_footer(plate, atlas_command(world, (Address){0}));
    Box room = plate->frame;
    g_autofree char *title = lore_world_name(atlas->lore);
    plate->title = title_block_new(&plate->lettering, title, "a globe to fold", 1, box_width(room));
    const Vec size = title_block_size(plate->title);
    plate->title_at = (Vec){box_centre(room).x - size.x / 2, room.top};
    plate->strip = (Box){room.left, room.bottom - 20, room.right, room.bottom};
    plate->finish = draw_cuts_and_folds;
    room = box_grown((Box){room.left, room.top + size.y, room.right, plate->strip.top},
                     -box_width(room) / NET_WIDTH * TAB_DEPTH / 2);
    g_autoptr(GArray) numbered = chart_numbered_sites(world, (Address){0});
    plate->chart =
        world_chart_new(atlas->lore, &(ChartSpec){plate->lettering, mapping_of_net(room), .level = FACE_LEVEL,
                                                  .grid = atlas->view.grid, .numbered = numbered});
    plate_add_page(plate, atlas, "Globe");
}
