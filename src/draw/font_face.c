#include "draw/font_face.h"

#include <cairo-ft.h>
#include <glib.h>

enum { MOST_SIZES_KEPT = 64 };

static const cairo_user_data_key_t LIBRARY_KEY, SIZES_KEY;

static void close_library(void *library)
{
    FT_Done_FreeType(library);
}

static void release_size(void *size)
{
    cairo_scaled_font_destroy(size);
}

/* Each has a FreeType library to itself, since Cairo's cache may let go of it late and on any thread. */
cairo_font_face_t *font_face_open(const char *path)
{
    FT_Library library = NULL;
    FT_Face outlines = NULL;
    if (FT_Init_FreeType(&library) || FT_New_Face(library, path, 0, &outlines)) {
        close_library(library);
        return NULL;
    }
    cairo_font_face_t *face = cairo_ft_font_face_create_for_ft_face(outlines, 0);
    cairo_font_face_set_user_data(face, &LIBRARY_KEY, library, close_library);
    cairo_font_face_set_user_data(face, &SIZES_KEY, g_ptr_array_new_with_free_func(release_size),
                                  (cairo_destroy_func_t)g_ptr_array_unref);
    return face;
}

void font_face_close(cairo_font_face_t *face)
{
    if (!face)
        return;
    /* Its sizes refer to it in turn. */
    g_ptr_array_set_size(cairo_font_face_get_user_data(face, &SIZES_KEY), 0);
    cairo_font_face_destroy(face);
}

/* Cairo 1.16 can abort if one thread drops the last reference to a size just as another takes it up again,
 * and any thread that draws may drop the one in Cairo's cache. So the latest sizes are kept. */
static void keep_size(GPtrArray *sizes, cairo_scaled_font_t *size)
{
    if (g_ptr_array_find(sizes, size, NULL))
        return;
    if (sizes->len == MOST_SIZES_KEPT)
        g_ptr_array_remove_index(sizes, 0);
    g_ptr_array_add(sizes, cairo_scaled_font_reference(size));
}

void set_unhinted_font(cairo_t *cr, cairo_font_face_t *face, double size)
{
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
    cairo_set_font_face(cr, face);
    cairo_set_font_size(cr, size);
    GPtrArray *sizes = cairo_font_face_get_user_data(face, &SIZES_KEY);
    if (sizes)
        keep_size(sizes, cairo_get_scaled_font(cr));
}
