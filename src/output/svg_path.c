#include "output/svg_path.h"

#include <string.h>

static const double TENS[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};

enum { NUMBER_BYTES = 24, MATRIX_DECIMALS = 6 };

static int64_t in_units(double number, int32_t decimals)
{
    return (int64_t)(number * TENS[decimals] + (number < 0 ? -0.5 : 0.5));
}

/* Writes backwards from `end`, with no needless zero, and returns the start. */
static char *spell(char *end, int64_t units, int32_t decimals)
{
    char *start = end;
    uint64_t rest = (uint64_t)ABS(units);
    for (int32_t i = 0; i < decimals; i++, rest /= 10)
        if (rest % 10 || start != end)
            *--start = (char)('0' + rest % 10);
    if (start != end)
        *--start = '.';
    for (; rest || start == end; rest /= 10)
        *--start = (char)('0' + rest % 10);
    if (units < 0)
        *--start = '-';
    return start;
}

void svg_append_number(GString *svg, double number, int32_t decimals)
{
    char digits[NUMBER_BYTES];
    const char *start = spell(digits + NUMBER_BYTES, in_units(number, decimals), decimals);
    g_string_append_len(svg, start, digits + NUMBER_BYTES - start);
}

void svg_append_attribute(GString *svg, const char *name, double number, int32_t decimals)
{
    g_string_append(g_string_append(g_string_append_c(svg, ' '), name), "=\"");
    svg_append_number(svg, number, decimals);
    g_string_append_c(svg, '"');
}

void svg_append_colour(GString *svg, Colour colour)
{
    const long parts[] = {lround(colour.red * 255), lround(colour.green * 255), lround(colour.blue * 255)};
    const bool doubled = parts[0] % 17 == 0 && parts[1] % 17 == 0 && parts[2] % 17 == 0;
    g_string_append_c(svg, '#');
    for (int i = 0; i < 3; i++)
        for (int shift = doubled ? 0 : 4; shift >= 0; shift -= 4)
            g_string_append_c(svg, "0123456789abcdef"[parts[i] >> shift & 15]);
}

void svg_append_matrix(GString *svg, const cairo_matrix_t *matrix)
{
    const double parts[] = {matrix->xx, matrix->yx, matrix->xy, matrix->yy, matrix->x0, matrix->y0};
    g_string_append(svg, " transform=\"matrix(");
    for (int i = 0; i < 6; i++) {
        svg_append_number(svg, parts[i], i < 4 ? MATRIX_DECIMALS : 2);
        g_string_append(svg, i < 5 ? " " : ")\"");
    }
}

void svg_append_text(GString *svg, const char *text, gssize length)
{
    g_autofree char *valid = g_utf8_make_valid(text, length);
    g_autoptr(GString) kept = g_string_new(NULL);
    for (const char *next = valid; *next; next = g_utf8_next_char(next)) {
        const gunichar character = g_utf8_get_char(next);
        const bool illegal = g_unichar_iscntrl(character) || character == 0xFFFE || character == 0xFFFF;
        g_string_append_unichar(kept, illegal ? ' ' : character);
    }
    g_autofree char *escaped = g_markup_escape_text(kept->str, -1);
    g_string_append(svg, escaped);
}

static void put_command(PathWriter *writer, char command)
{
    if (command != writer->command) {
        g_string_append_c(writer->svg, command);
        writer->after_number = false;
    }
    writer->command = (char)(command == 'm' ? 0 : command);
}

static void put_number(PathWriter *writer, int64_t units)
{
    char digits[NUMBER_BYTES];
    char *end = digits + NUMBER_BYTES;
    char *start = spell(end, units, writer->decimals);
    if (writer->after_number && *start != '-' && !(*start == '.' && writer->after_fraction))
        *--start = ' ';
    writer->after_number = true;
    writer->after_fraction = false;
    for (; start < end; start++) {
        writer->after_fraction |= *start == '.';
        g_string_append_c(writer->svg, *start);
    }
}

static void put_points(PathWriter *writer, char command, const Vec *points, int count)
{
    const int64_t from[] = {writer->at[0], writer->at[1]};
    for (int i = 0; i < count; i++) {
        writer->at[0] = in_units(points[i].x, writer->decimals);
        writer->at[1] = in_units(points[i].y, writer->decimals);
        const bool level = command == 'l' && writer->at[1] == from[1];
        const bool upright = command == 'l' && writer->at[0] == from[0] && !level;
        if (i == 0)
            put_command(writer, (char)(level ? 'h' : upright ? 'v' : command));
        if (!upright)
            put_number(writer, writer->at[0] - from[0]);
        if (!level)
            put_number(writer, writer->at[1] - from[1]);
    }
}

void path_writer_add(PathWriter *writer, char command, const Vec *points)
{
    if (command == 'M') {
        writer->moving = true;
        writer->move = points[0];
        return;
    }
    if (writer->moving) {
        put_points(writer, 'm', &writer->move, 1);
        memcpy(writer->start, writer->at, sizeof writer->at);
        writer->command = 'l';
        writer->moving = false;
    }
    if (command == 'Z') {
        put_command(writer, 'z');
        memcpy(writer->at, writer->start, sizeof writer->at);
    } else {
        put_points(writer, command == 'C' ? 'c' : 'l', points, command == 'C' ? 3 : 1);
    }
}

/* Cairo writes plain decimals, which this reads many times faster than strtod. */
static double take_number(const char **text)
{
    const char *next = *text;
    while (*next == ' ')
        next++;
    const bool negative = *next == '-';
    double number = 0;
    for (next += negative; g_ascii_isdigit(*next); next++)
        number = number * 10 + (*next - '0');
    size_t decimals = 0;
    for (next += *next == '.'; g_ascii_isdigit(*next); next++)
        if (decimals + 1 < G_N_ELEMENTS(TENS)) {
            number = number * 10 + (*next - '0');
            decimals++;
        }
    *text = next;
    return (negative ? -number : number) / TENS[decimals];
}

void path_writer_add_text(PathWriter *writer, const char *data, double scale, double shift)
{
    while (*data) {
        const char command = *data++;
        if (command == ' ')
            continue;
        Vec points[3] = {0};
        for (int i = 0; i < (command == 'C' ? 3 : command != 'Z'); i++) {
            points[i].x = take_number(&data) * scale + shift;
            points[i].y = take_number(&data) * scale + shift;
        }
        path_writer_add(writer, command, points);
    }
}
