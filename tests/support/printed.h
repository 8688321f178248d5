/* Measuring finished files with other programs. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* Runs a shell command that must succeed and print a number. */
double shell_number(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* What jq makes of a PDF's structure, on one line. `$objects` lists the dictionaries in it. */
char *pdf_query(const char *file, const char *filter);

typedef struct {
    int32_t width, height;
    uint8_t *grey; /* row by row */
} Raster;

/* A page as Poppler draws it, counting from 1. */
Raster raster_of_page(const char *file, int32_t page, int32_t dpi);
Raster raster_of_png(const char *file);
void raster_clear(Raster *raster);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Raster, raster_clear)

static inline uint8_t raster_at(const Raster *raster, int32_t x, int32_t y)
{
    return raster->grey[y * raster->width + x];
}
