/* Draws a band of rows at a time, so that a poster needs no more memory than a page. */
#include "output/output.h"

#include "base/error.h"
#include "base/limit.h"
#include "draw/canvas_target.h"
#include "output/stream.h"

#include <png.h>

enum { USUAL_DPI = 300, BAND_BYTES = 6 << 20, LEAST_BAND_ROWS = 128, ZLIB_LEVEL = 3 };

typedef struct {
    const Page *page;
    int32_t width, height;
    double scale;  /* pixels a point */
    double offset; /* pixels */
    bool alpha;
    bool colour; /* grey is tried first, and given up at the first coloured pixel */
} Picture;

static bool measure(Picture *picture, const PrintSettings *settings, GError **error)
{
    const Page *page = picture->page;
    picture->scale = (settings->dpi ? settings->dpi : USUAL_DPI) / POINTS_AN_INCH;
    if (settings->px_per_square && page->square > 0) {
        picture->scale = settings->px_per_square / page->square;
        picture->offset = 0.5; /* puts each grid line on a row of pixels, and not between two */
    }
    const Vec size = {MAX(1, round(page->size.x * picture->scale)),
                      MAX(1, round(page->size.y * picture->scale))};
    if (size.x > LIMIT_PIXELS_A_SIDE || size.y > LIMIT_PIXELS_A_SIDE)
        return fail(error, "a picture of %.0f by %.0f is past the limit of %d pixels a side; lower %s",
                    size.x, size.y, LIMIT_PIXELS_A_SIDE, picture->offset > 0 ? "--px-per-square" : "--dpi");
    picture->width = (int32_t)size.x;
    picture->height = (int32_t)size.y;
    return true;
}

static void paint_band(const Picture *picture, cairo_t *cr, int32_t top, int32_t rows)
{
    cairo_save(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_rgba(cr, 1, 1, 1, !picture->alpha);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    cairo_translate(cr, picture->offset, picture->offset - top);
    cairo_scale(cr, picture->scale, picture->scale);
    const Box band = {-1, (top - 1) / picture->scale, picture->width / picture->scale,
                      (top + rows) / picture->scale};
    g_autoptr(Canvas) canvas = canvas_new(&(CanvasTarget){.context = cr, .visible = band, .raster = true});
    picture->page->paint(canvas, picture->page->data);
    cairo_restore(cr);
    cairo_surface_flush(cairo_get_target(cr));
}

static bool is_grey(const uint32_t *pixels, size_t count)
{
    uint32_t differences = 0;
    for (size_t i = 0; i < count; i++)
        differences |= pixels[i] ^ pixels[i] >> 8;
    return (differences & 0xFFFF) == 0;
}

static void pack_row(const Picture *picture, const uint32_t *restrict pixels, png_byte *restrict row)
{
    const int32_t width = picture->width;
    if (!picture->colour && !picture->alpha) {
        for (int32_t x = 0; x < width; x++)
            row[x] = (png_byte)pixels[x];
        return;
    }
    for (int32_t x = 0; x < width; x++) {
        const uint32_t alpha = pixels[x] >> 24;
        for (int shift = picture->colour ? 16 : 0; shift >= 0; shift -= 8) {
            const uint32_t multiplied = pixels[x] >> shift & 0xFF;
            *row++ = (png_byte)(alpha == 0 || alpha == 0xFF ? multiplied : multiplied * 0xFF / alpha);
        }
        if (picture->alpha)
            *row++ = (png_byte)alpha;
    }
}

static void append_bytes(png_struct *png, png_byte *data, size_t length)
{
    g_string_append_len(png_get_io_ptr(png), (const char *)data, (gssize)length);
}

static void write_header(png_struct *png, const Picture *picture)
{
    png_info *info = png_create_info_struct(png);
    const int type =
        (picture->colour ? PNG_COLOR_MASK_COLOR : 0) | (picture->alpha ? PNG_COLOR_MASK_ALPHA : 0);
    png_set_IHDR(png, info, (png_uint_32)picture->width, (png_uint_32)picture->height, 8, type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    const png_uint_32 a_metre = (png_uint_32)lround(picture->scale * POINTS_A_MILLIMETRE * 1000);
    png_set_pHYs(png, info, a_metre, a_metre, PNG_RESOLUTION_METER);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png, ZLIB_LEVEL);
    png_write_info(png, info);
    png_destroy_info_struct(png, &info);
}

/* False when a grey picture turns out to have colour. */
static bool write_rows(png_struct *png, const Picture *picture, cairo_t *cr, png_byte *row)
{
    cairo_surface_t *band = cairo_get_target(cr);
    const int32_t band_rows = cairo_image_surface_get_height(band);
    const uint32_t *pixels = (const uint32_t *)(const void *)cairo_image_surface_get_data(band);
    const size_t width = (size_t)picture->width;

    for (int32_t top = 0; top < picture->height && !cairo_status(cr); top += band_rows) {
        const int32_t rows = MIN(band_rows, picture->height - top);
        paint_band(picture, cr, top, rows);
        for (size_t y = 0; y < (size_t)rows; y++) {
            if (!picture->colour && !is_grey(pixels + y * width, width))
                return false;
            pack_row(picture, pixels + y * width, row);
            png_write_row(png, row);
        }
    }
    if (!cairo_status(cr))
        png_write_end(png, NULL);
    return true;
}

/* With its size checked and its output in memory, libpng can fail only as g_malloc does, by aborting. */
static bool encode(const Picture *picture, cairo_t *cr, GString *file)
{
    png_struct *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_set_write_fn(png, g_string_truncate(file, 0), append_bytes, NULL);
    write_header(png, picture);
    png_byte *row = g_malloc_n((gsize)picture->width, sizeof(uint32_t));
    const bool whole = write_rows(png, picture, cr, row);
    g_free(row);
    png_destroy_write_struct(&png, NULL);
    return whole;
}

GBytes *png_write(const Page *page, const PrintSettings *settings, GError **error)
{
    Picture picture = {.page = page, .alpha = settings->transparent};
    if (!measure(&picture, settings, error))
        return NULL;
    const int32_t rows = MIN(picture.height, MAX(LEAST_BAND_ROWS, BAND_BYTES / 4 / picture.width));
    cairo_t *cr = context_owning(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, picture.width, rows));
    g_autoptr(GString) file = g_string_new(NULL);
    while (!encode(&picture, cr, file))
        picture.colour = true;
    return context_finish(cr, error) ? g_string_free_to_bytes(g_steal_pointer(&file)) : NULL;
}
