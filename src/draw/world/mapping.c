#include "draw/world/mapping.h"

#include "world/noise.h"

/* Where each face's corner 1 is in the net: across in half edges, and down in rows. Faces with it in rows 0
 * and 1 point up. */
static const struct {
    uint8_t column, row;
} APEXES[FACES + 1] = {
    [12] = {1, 0}, [15] = {3, 0}, [7] = {5, 0},   [17] = {7, 0}, [10] = {9, 0}, [18] = {2, 1},  [13] = {4, 1},
    [19] = {6, 1}, [16] = {8, 1}, [20] = {10, 1}, [2] = {1, 2},  [5] = {3, 2},  [1] = {5, 2},   [3] = {7, 2},
    [8] = {9, 2},  [4] = {2, 3},  [11] = {4, 3},  [9] = {6, 3},  [6] = {8, 3},  [14] = {10, 3},
};

typedef struct {
    double share[CORNERS];
} Shares;

typedef struct {
    double x, y, z;
} Ray;

/* In edges from the net's top left corner. */
static Vec net_point(int32_t face, Shares shares)
{
    const double way = APEXES[face].row < 2 ? 1 : -1;
    return (Vec){(APEXES[face].column + way * (shares.share[2] - shares.share[1])) / 2,
                 (APEXES[face].row + way * (1 - shares.share[0])) * TRIANGLE_HEIGHT};
}

static Shares net_shares(int32_t face, Vec point)
{
    const double way = APEXES[face].row < 2 ? 1 : -1;
    const double across = way * (point.x - APEXES[face].column / 2.0);
    const double down = way * (point.y * (1 / TRIANGLE_HEIGHT) - APEXES[face].row);
    return (Shares){{1 - down, down / 2 - across, down / 2 + across}};
}

static double least_share(Shares shares)
{
    return MIN(shares.share[0], MIN(shares.share[1], shares.share[2]));
}

static Shares shares_of(Spot spot)
{
    const double whole = (double)WHOLE;
    return (Shares){
        {(double)spot.weight[0] / whole, (double)spot.weight[1] / whole, (double)spot.weight[2] / whole}};
}

static Ray vertex_ray(int32_t face, int32_t corner)
{
    const Position vertex = VERTEX_POSITIONS[FACE_VERTICES[face][corner % CORNERS]];
    return (Ray){(double)vertex.x, (double)vertex.y, (double)vertex.z};
}

static Ray ray_through(int32_t face, Shares shares)
{
    Ray ray = {0};
    for (int32_t i = 0; i < CORNERS; i++) {
        const Ray vertex = vertex_ray(face, i);
        ray = (Ray){ray.x + vertex.x * shares.share[i], ray.y + vertex.y * shares.share[i],
                    ray.z + vertex.z * shares.share[i]};
    }
    return ray;
}

/* Where the ray meets a face's plane. Returns false if it points away from it. */
static bool shares_along(Ray ray, int32_t face, Shares *shares)
{
    double sum = 0;
    for (int32_t i = 0; i < CORNERS; i++) {
        const Ray a = vertex_ray(face, i + 1), b = vertex_ray(face, i + 2);
        sum += shares->share[i] = ray.x * (a.y * b.z - a.z * b.y) + ray.y * (a.z * b.x - a.x * b.z)
                                  + ray.z * (a.x * b.y - a.y * b.x);
    }
    for (int32_t i = 0; i < CORNERS && sum > 0; i++)
        shares->share[i] /= sum;
    return sum > 0;
}

static Vec in_edges(const Mapping *mapping, Vec point)
{
    return vec_scale(vec_subtract(point, mapping->origin), 1 / mapping->edge);
}

static int32_t nearest_net_face(Vec point, double *share)
{
    int32_t nearest = 0;
    *share = -INFINITY;
    for (int32_t face = 1; face <= FACES && *share < 0; face++) {
        const double least = least_share(net_shares(face, point));
        if (least > *share) {
            *share = least;
            nearest = face;
        }
    }
    return nearest;
}

Mapping mapping_of_net(Box box)
{
    const double edge = MIN(box_width(box) / NET_WIDTH, box_height(box) / NET_HEIGHT);
    const Vec size = {NET_WIDTH * edge, NET_HEIGHT * edge};
    const Vec origin = vec_subtract(box_centre(box), vec_scale(size, 0.5));
    return (Mapping){{origin.x, origin.y, origin.x + size.x, origin.y + size.y}, 0, edge, origin};
}

Mapping mapping_of_region(Box frame, Spot centre, double edge)
{
    const Vec offset = vec_scale(net_point(centre.face, shares_of(centre)), edge);
    return (Mapping){frame, centre.face, edge, vec_subtract(box_centre(frame), offset)};
}

Spot mapping_spot(const Mapping *mapping, Vec point)
{
    point = in_edges(mapping, point);
    double share = 0;
    int32_t face = mapping->home ? mapping->home : nearest_net_face(point, &share);
    Shares shares = net_shares(face, point);
    const Ray ray = ray_through(face, shares);
    for (int32_t crossed = 0; crossed < FACES && least_share(shares) < 0; crossed++) {
        int32_t corner = 0;
        while (shares.share[corner] > least_share(shares))
            corner++;
        face = face_across(face, corner);
        shares_along(ray, face, &shares);
    }
    Spot spot = {face,
                 {0, (int64_t)(shares.share[1] * (double)WHOLE), (int64_t)(shares.share[2] * (double)WHOLE)}};
    spot.weight[0] = WHOLE - spot.weight[1] - spot.weight[2];
    return spot_settled(spot);
}

bool mapping_point(const Mapping *mapping, Spot spot, Vec *point)
{
    int32_t face = spot.face;
    Shares shares = shares_of(spot);
    if (mapping->home && face != mapping->home) {
        spot = spot_settled(spot);
        face = mapping->home;
        const double farthest_share = -8;
        if (!shares_along(ray_through(spot.face, shares_of(spot)), face, &shares)
            || least_share(shares) < farthest_share)
            return false;
    }
    *point = vec_add(mapping->origin, vec_scale(net_point(face, shares), mapping->edge));
    return true;
}

bool mapping_triangle(const Mapping *mapping, Address address, PageTriangle *triangle)
{
    const Triangle spots = address_triangle(address);
    for (int32_t i = 0; i < CORNERS; i++)
        if (!mapping_point(mapping, spots.corner[i], &triangle->corner[i]))
            return false;
    return true;
}

double mapping_depth(const Mapping *mapping, Vec point)
{
    const Box frame = mapping->frame;
    if (mapping->home)
        return MIN(MIN(point.x - frame.left, frame.right - point.x),
                   MIN(point.y - frame.top, frame.bottom - point.y));
    double share = 0;
    nearest_net_face(in_edges(mapping, point), &share);
    return share * TRIANGLE_HEIGHT * mapping->edge;
}

Vec mapping_north(const Mapping *mapping, Vec point)
{
    const Shares here = net_shares(mapping->home, in_edges(mapping, point));
    Ray ray = ray_through(mapping->home, here);
    ray.z += 1000;
    Shares there;
    shares_along(ray, mapping->home, &there);
    return vec_unit(vec_subtract(net_point(mapping->home, there), net_point(mapping->home, here)));
}

Vicinity mapping_vicinity(const Mapping *mapping)
{
    if (!mapping->home)
        return (Vicinity){.radius = WHOLE};
    const double reach = hypot(box_width(mapping->frame), box_height(mapping->frame)) * 0.55;
    return (Vicinity){spot_position(mapping_spot(mapping, box_centre(mapping->frame))),
                      mapping_length(mapping, reach)};
}

int32_t mapping_detail(const Mapping *mapping, double points)
{
    return CLAMP((int32_t)floor(log2(mapping->edge / points)) + 1, 1, OCTAVES);
}

bool net_is_cut(int32_t face, int32_t corner)
{
    const Shares centre = {{1.0 / 3, 1.0 / 3, 1.0 / 3}};
    return vec_length(vec_subtract(net_point(face, centre), net_point(face_across(face, corner), centre)))
           > 0.6;
}
