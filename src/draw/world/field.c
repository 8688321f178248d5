#include "draw/world/field.h"

Field field_new(Box box, float value)
{
    Field field = {{box.left, box.top}, (int32_t)box_width(box) + 2, (int32_t)box_height(box) + 2, NULL};
    const size_t count = (size_t)field.columns * (size_t)field.rows;
    field.values = g_new(float, count);
    for (size_t i = 0; i < count; i++)
        field.values[i] = value;
    return field;
}

void field_clear(Field *field)
{
    g_clear_pointer(&field->values, g_free);
}

static int32_t clamped(double value, int32_t most)
{
    return (int32_t)CLAMP(value, 0, most);
}

Cells field_cells(const Field *field, Box box)
{
    return (Cells){clamped(box.left - field->origin.x + 0.5, field->columns),
                   clamped(box.top - field->origin.y + 0.5, field->rows),
                   clamped(box.right - field->origin.x + 1.5, field->columns),
                   clamped(box.bottom - field->origin.y + 1.5, field->rows)};
}

float field_at(const Field *field, Vec point)
{
    return *field_cell(field, clamped(point.x - field->origin.x + 0.5, field->columns - 1),
                       clamped(point.y - field->origin.y + 0.5, field->rows - 1));
}

/* From a cell to the nearest crossing found so far. */
typedef struct {
    float x, y, squared;
} Way;

static inline void consider(Way *way, float x, float y)
{
    const float squared = x * x + y * y;
    if (squared < way->squared)
        *way = (Way){x, y, squared};
}

static void seed_crossing(const float *values, Way *ways, size_t at, size_t next, float across)
{
    if ((values[at] > 0) == (values[next] > 0) || values[at] == FIELD_UNKNOWN
        || values[next] == FIELD_UNKNOWN)
        return;
    const float share = values[at] / (values[at] - values[next]);
    consider(&ways[at], share * across, share * (1 - across));
    consider(&ways[next], (share - 1) * across, (share - 1) * (1 - across));
}

/* Hands each cell's way on to those after it: down the page when `step` is 1, and up it when -1. */
static void sweep(Way *ways, int32_t columns, int32_t rows, int32_t step)
{
    const float back = (float)-step;
    for (int32_t row = step > 0 ? 1 : rows - 2; row >= 0 && row < rows; row += step) {
        Way *line = ways + (ptrdiff_t)row * columns;
        const Way *last = line - (ptrdiff_t)step * columns;
        for (int32_t i = 0; i < columns; i++)
            consider(&line[i], last[i].x, last[i].y + back);
        for (int32_t i = 1; i < columns; i++)
            consider(&line[i], line[i - 1].x - 1, line[i - 1].y);
        for (int32_t i = columns - 2; i >= 0; i--)
            consider(&line[i], line[i + 1].x + 1, line[i + 1].y);
    }
}

Field field_distances(const Field *field)
{
    const size_t columns = (size_t)field->columns, count = columns * (size_t)field->rows;
    const float far = 1e5F;
    g_autofree Way *ways = g_new(Way, count);
    for (size_t i = 0; i < count; i++)
        ways[i] = (Way){far, far, far * far};
    for (size_t start = 0; start + columns < count; start += columns) {
        for (size_t i = start; i + 1 < start + columns; i++) {
            seed_crossing(field->values, ways, i, i + 1, 1);
            seed_crossing(field->values, ways, i, i + columns, 0);
        }
    }
    sweep(ways, field->columns, field->rows, 1);
    sweep(ways, field->columns, field->rows, -1);
    Field distances = *field;
    distances.values = g_new(float, count);
    for (size_t i = 0; i < count; i++) {
        const float value = field->values[i];
        distances.values[i] =
            value == FIELD_UNKNOWN ? value : sqrtf(ways[i].squared) * (value > 0 ? 1.0F : -1.0F);
    }
    return distances;
}

/* Marks the points between two that are kept which stray too far from the line joining them. */
static void keep_strays(const Vec *points, bool *kept, uint32_t first, uint32_t last)
{
    double farthest = 0.07;
    uint32_t stray = first;
    for (uint32_t i = first + 1; i < last; i++) {
        const double distance = vec_distance_to_segment(points[i], points[first], points[last]);
        if (distance > farthest) {
            farthest = distance;
            stray = i;
        }
    }
    if (stray == first)
        return;
    kept[stray] = true;
    keep_strays(points, kept, first, stray);
    keep_strays(points, kept, stray, last);
}

uint32_t points_thin(Vec *points, uint32_t count)
{
    enum { LONGEST_RUN = 32 };
    g_autofree bool *kept = g_new0(bool, count);
    for (uint32_t first = 0; first < count; first += LONGEST_RUN) {
        const uint32_t last = MIN(first + LONGEST_RUN, count - 1);
        kept[first] = kept[last] = true;
        keep_strays(points, kept, first, last);
    }
    uint32_t left = 0;
    for (uint32_t i = 0; i < count; i++)
        if (kept[i])
            points[left++] = points[i];
    return left;
}

typedef struct {
    const Field *field;
    float level;
    uint8_t *above;  /* a cell each */
    uint8_t *walked; /* a cell each: the crossing just west of it is on a line already */
} Tracing;

static Vec crossing(const Tracing *tracing, ptrdiff_t inside, ptrdiff_t outside)
{
    const Field *field = tracing->field;
    const double high = field->values[inside] - tracing->level, low = field->values[outside] - tracing->level;
    return vec_between(
        field_point(field, (int32_t)(inside % field->columns), (int32_t)(inside / field->columns)),
        field_point(field, (int32_t)(outside % field->columns), (int32_t)(outside / field->columns)),
        low > 0 ? 0.5 : high / (high - low));
}

/* Walks with a cell above the level on the right hand and one below it on the left. */
static GArray *walk_round(Tracing *tracing, ptrdiff_t start)
{
    const ptrdiff_t columns = tracing->field->columns;
    const ptrdiff_t steps[] = {-columns, 1, columns, -1};
    GArray *points = g_array_new(FALSE, FALSE, sizeof(Vec));
    ptrdiff_t inside = start;
    uint32_t heading = 0;
    do {
        const ptrdiff_t ahead = steps[heading], left = steps[(heading + 3) % 4];
        const Vec point = crossing(tracing, inside, inside + left);
        g_array_append_val(points, point);
        tracing->walked[inside] |= heading == 0;
        if (!tracing->above[inside + ahead]) {
            heading = (heading + 1) % 4;
        } else if (tracing->above[inside + ahead + left]) {
            inside += ahead + left;
            heading = (heading + 3) % 4;
        } else {
            inside += ahead;
        }
    } while (inside != start || heading != 0);
    return points;
}

/* Rounds each corner off by cutting it. */
static Line smoothed(const GArray *corners)
{
    Line line = {g_new(Vec, 2 * (gsize)corners->len), 2 * corners->len, true, BOX_EMPTY};
    for (size_t i = 0; i < corners->len; i++) {
        const Vec from = g_array_index(corners, Vec, i),
                  to = g_array_index(corners, Vec, (i + 1) % corners->len);
        line.points[2 * i] = vec_between(from, to, 0.25);
        line.points[2 * i + 1] = vec_between(from, to, 0.75);
        line.bounds = box_including(line.bounds, from);
    }
    line.count = points_thin(line.points, line.count);
    return line;
}

GArray *field_contours(const Field *field, float level, double least_length)
{
    const ptrdiff_t columns = field->columns, count = columns * field->rows;
    uint8_t *above = g_new0(uint8_t, (gsize)count);
    uint8_t *walked = g_new0(uint8_t, (gsize)count);
    for (ptrdiff_t start = columns; start + columns < count; start += columns)
        for (ptrdiff_t i = start + 1; i + 1 < start + columns; i++)
            above[i] = field->values[i] > level;
    Tracing tracing = {field, level, above, walked};
    GArray *lines = line_array_new();
    for (ptrdiff_t i = columns; i < count; i++) {
        if (above[i] <= above[i - 1] || walked[i])
            continue;
        g_autoptr(GArray) corners = walk_round(&tracing, i);
        if (corners->len < least_length)
            continue;
        const Line line = smoothed(corners);
        g_array_append_val(lines, line);
    }
    g_free(above);
    g_free(walked);
    return lines;
}
