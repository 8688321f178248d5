/* Rolls a dungeon and draws it on a cairo_t of our own.
 * cc embed.c $(pkg-config --cflags --libs undercroft) -o embed && ./embed */
#include <stdio.h>
#include <undercroft/undercroft.h>

int main(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(UcRecipe) recipe = uc_recipe_new();
    g_autoptr(UcPrinter) printer = uc_printer_new();
    g_autoptr(UcDungeon) dungeon = NULL;
    if (uc_recipe_set(recipe, "rooms", "12", &error))
        dungeon = uc_dungeon_roll(recipe, "7", &error);

    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 900, 1100);
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    if (dungeon && uc_dungeon_draw(dungeon, printer, 1, cr, 900, 1100, &error))
        cairo_surface_write_to_png(surface, "dungeon.png");
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    puts(error ? error->message : uc_dungeon_title(dungeon));
    return error != NULL;
}
