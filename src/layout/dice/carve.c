#include "layout/site.h"

bool carve_classic(Site *site, GError **error)
{
    return carve_rooms(site, error);
}

bool carve_modern(Site *site, GError **error)
{
    return carve_rooms(site, error);
}
