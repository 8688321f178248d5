#include "stock/furnish/places.h"

/* At half size, which would be true to scale, a prop could not be made out. */
enum { PERCENT_ON_LARGE_SQUARES = 70 };

Job job_begin(Area *area, SquareScale scale, Random *random)
{
    Job job = {.site = site_open(area),
               .random = random,
               .percent = scale == SQUARE_10_FEET ? PERCENT_ON_LARGE_SQUARES : 100};
    job.nave = nave_find(&job.site);
    return job;
}

bool job_try(Job *job, Place *place, Prop prop)
{
    const guint before = job->site.area->props->len;
    job->prop = prop;
    place(job);
    return job->site.area->props->len > before;
}

bool job_place(Job *job, Prop prop)
{
    if (!site_place(&job->site, &prop, 1))
        return false;
    job->it = prop;
    return true;
}

Prop prop_resized(Prop prop, int32_t percent)
{
    prop.size = (Size){prop.size.width * percent / 100, prop.size.height * percent / 100};
    return prop;
}
