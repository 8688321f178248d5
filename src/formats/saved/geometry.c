/* Points, shapes, props and terrain in the saved dungeon. */
#include "formats/saved/parts.h"

#include <string.h>

enum { MOST_PROP_LENGTH = 200 * SQUARE, MOST_CORNERS = 1000000, MOST_DEGREES = 3600 };

static json_t *write_pair(int32_t first, int32_t second)
{
    json_t *pair = json_array();
    json_array_append_new(pair, json_integer(first));
    json_array_append_new(pair, json_integer(second));
    return pair;
}

static bool read_pair(Reading *reading, const json_t *json, size_t start, int32_t least, int32_t most,
                      int32_t *first, int32_t *second)
{
    return reading_number(reading, json_array_get(json, start), least, most, first)
           && reading_number(reading, json_array_get(json, start + 1), least, most, second);
}

static bool has_form(Reading *reading, const json_t *json, size_t length, const char *form)
{
    return json_array_size(json) == length || reading_fail(reading, "this must be %s", form);
}

static json_t *write_point(G_GNUC_UNUSED const Field *field, const void *value)
{
    const Point *point = value;
    return write_pair(point->x, point->y);
}

static bool read_point(Reading *reading, G_GNUC_UNUSED const Field *field, json_t *json, void *value)
{
    Point *point = value;
    return has_form(reading, json, 2, "[x, y] for each point")
           && read_pair(reading, json, 0, -MOST_COORDINATE, MOST_COORDINATE, &point->x, &point->y);
}

static json_t *write_points(const Point *points, size_t count)
{
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(array, write_point(NULL, &points[i]));
    return array;
}

static bool read_points(Reading *reading, const json_t *json, Point *points)
{
    for (size_t i = 0; i < json_array_size(json); i++)
        if (!read_point(reading, NULL, json_array_get(json, i), &points[i]))
            return false;
    return true;
}

static json_t *write_ends(G_GNUC_UNUSED const Field *field, const void *value)
{
    return write_points(value, 2);
}

static bool read_ends(Reading *reading, G_GNUC_UNUSED const Field *field, json_t *json, void *value)
{
    return has_form(reading, json, 2, "two points, [[x, y], [x, y]]") && read_points(reading, json, value);
}

static json_t *write_size(G_GNUC_UNUSED const Field *field, const void *value)
{
    const Size *size = value;
    return write_pair(size->width, size->height);
}

static bool read_size(Reading *reading, const Field *field, json_t *json, void *value)
{
    Size *size = value;
    return has_form(reading, json, 2, "[width, height]")
           && read_pair(reading, json, 0, 1, field->most, &size->width, &size->height);
}

static json_t *write_rect(G_GNUC_UNUSED const Field *field, const void *value)
{
    const Rect *rect = value;
    return json_pack("[iiii]", rect->x, rect->y, rect->width, rect->height);
}

static bool read_rect(Reading *reading, G_GNUC_UNUSED const Field *field, json_t *json, void *value)
{
    Rect *rect = value;
    return has_form(reading, json, 4, "[x, y, width, height]")
           && read_pair(reading, json, 0, -MOST_COORDINATE, MOST_COORDINATE, &rect->x, &rect->y)
           && read_pair(reading, json, 2, 1, MOST_LENGTH, &rect->width, &rect->height);
}

const Codec CODEC_POINT = {write_point, read_point, 0};
const Codec CODEC_ENDS = {write_ends, read_ends, 0};
const Codec CODEC_SIZE = {write_size, read_size, sizeof(Size)};
const Codec CODEC_RECT = {write_rect, read_rect, 0};

/* A shape is named by its member: {"rect": [0, 0, 300, 200]}. */
static json_t *write_figure(const Field *field, const void *value)
{
    const Shape *shape = value;
    if (!g_str_equal(field->name, SHAPE_KIND_NAMES[shape->kind]))
        return NULL;
    return shape->kind == SHAPE_POLYGON ? write_points(shape->points, shape->point_count)
                                        : write_rect(field, &shape->bounds);
}

static bool encloses_anything(const Point *points, size_t count)
{
    int64_t twice_area = 0;
    for (size_t i = 0; i < count; i++) {
        const Point next = points[(i + 1) % count];
        twice_area += (int64_t)points[i].x * next.y - (int64_t)next.x * points[i].y;
    }
    return twice_area != 0;
}

static bool read_polygon(Reading *reading, const json_t *json, Shape *shape)
{
    size_t count = json_array_size(json);
    if (count < 3 || count > MOST_CORNERS)
        return reading_fail(reading, "this must be a list of from 3 to %d corners, each [x, y]",
                            MOST_CORNERS);
    g_autofree Point *points = g_new(Point, count);
    if (!read_points(reading, json, points))
        return false;
    if (!encloses_anything(points, count))
        return reading_fail(reading, "the corners enclose nothing; list them in order round the outline");
    while (point_equal(points[0], points[count - 1]))
        count--;
    *shape = shape_polygon(points, (uint32_t)count);
    return true;
}

static bool read_figure(Reading *reading, const Field *field, json_t *json, void *value)
{
    Shape *shape = value;
    if (shape->bounds.width)
        return reading_fail(reading, "the shape is already a %s", SHAPE_KIND_NAMES[shape->kind]);
    if (g_str_equal(field->name, SHAPE_KIND_NAMES[SHAPE_POLYGON]))
        return read_polygon(reading, json, shape);
    shape->kind = g_str_equal(field->name, SHAPE_KIND_NAMES[SHAPE_RECT]) ? SHAPE_RECT : SHAPE_ELLIPSE;
    return read_rect(reading, field, json, &shape->bounds);
}

static bool finish_shape(Reading *reading, G_GNUC_UNUSED json_t *json, void *shape)
{
    return ((Shape *)shape)->bounds.width
           || reading_fail(reading, "a shape needs \"rect\", \"ellipse\" or \"polygon\", as in "
                                    "{\"rect\": [x, y, width, height]}");
}

static const Codec CODEC_FIGURE = {write_figure, read_figure, 0};

static const Field SHAPE_FIELDS[] = {
    {.name = "rect", .codec = &CODEC_FIGURE},
    {.name = "ellipse", .codec = &CODEC_FIGURE},
    {.name = "polygon", .codec = &CODEC_FIGURE},
    {MEMBER(Shape, role, CODEC_CHOICE), .choices = SHAPE_ROLE_NAMES},
    {0},
};
const Record SHAPE_RECORD = {"shape", .fields = SHAPE_FIELDS, sizeof(Shape), .finish = finish_shape};

static bool finish_prop(G_GNUC_UNUSED Reading *reading, G_GNUC_UNUSED json_t *json, void *item)
{
    Prop *prop = item;
    if (!prop->size.width)
        prop->size = prop_usual_size(prop->kind);
    return true;
}

static const Field PROP_FIELDS[] = {
    {MEMBER(Prop, kind, CODEC_CHOICE), .presence = FIELD_REQUIRED, .choices = PROP_NAMES},
    {MEMBER(Prop, centre, CODEC_POINT), .presence = FIELD_REQUIRED},
    {MEMBER(Prop, size, CODEC_SIZE), .most = MOST_PROP_LENGTH},
    {MEMBER(Prop, degrees, CODEC_NUMBER), .least = -MOST_DEGREES, .most = MOST_DEGREES},
    {MEMBER(Prop, hidden, CODEC_FLAG)},
    {MEMBER(Prop, built_in, CODEC_FLAG)},
    {0},
};
const Record PROP_RECORD = {"prop", .fields = PROP_FIELDS, sizeof(Prop), .finish = finish_prop};

static const Field TERRAIN_FIELDS[] = {
    {MEMBER(Terrain, kind, CODEC_CHOICE), .presence = FIELD_REQUIRED, .choices = TERRAIN_NAMES},
    {MEMBER(Terrain, built_in, CODEC_FLAG)},
    {MEMBER(Terrain, shape, CODEC_RECORD), .presence = FIELD_REQUIRED, .record = &SHAPE_RECORD},
    {0},
};
const Record TERRAIN_RECORD = {"terrain", .fields = TERRAIN_FIELDS, sizeof(Terrain)};
