#include "support/printed.h"

#include "support/suite.h"

#include <png.h>

double shell_number(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *said = shell_ok("%s", command);
    char *end = NULL;
    const double number = g_ascii_strtod(said, &end);
    ck_assert_msg(end != said, "%s printed no number: %s", command, said);
    return number;
}

char *pdf_query(const char *file, const char *filter)
{
    return g_strchomp(
        shell_ok("qpdf --json=1 %s | jq -c '[.objects[] | objects] as $objects | %s'", file, filter));
}

Raster raster_of_png(const char *file)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert_msg(png_image_begin_read_from_file(&image, file), "%s: %s", file, image.message);
    image.format = PNG_FORMAT_GRAY;
    const Raster raster = {(int32_t)image.width, (int32_t)image.height,
                           g_malloc_n(image.width, image.height)};
    ck_assert(png_image_finish_read(&image, &(png_color){255, 255, 255}, raster.grey, 0, NULL));
    return raster;
}

Raster raster_of_page(const char *file, int32_t page, int32_t dpi)
{
    g_free(shell_ok("pdftocairo -png -gray -singlefile -r %d -f %d -l %d %s page", dpi, page, page, file));
    return raster_of_png("page.png");
}

void raster_clear(Raster *raster)
{
    g_clear_pointer(&raster->grey, g_free);
}
