#include "world/measure.h"

#include <glib.h>
#include <math.h>

enum { FEET_A_MILE = 5280 };

typedef struct {
    const char *one, *many;
    double feet;
} Unit;

/* The largest first. */
static const Unit UNITS[2][3] = {
    {{"mile", "miles", FEET_A_MILE}, {"foot", "feet", 1}, {"inch", "inches", 1.0 / 12}},
    {{"km", "km", 1000 / 0.3048}, {"m", "m", 1 / 0.3048}, {"cm", "cm", 0.01 / 0.3048}},
};

static char *with_commas(int32_t number, const char *unit)
{
    return number < 1000 ? g_strdup_printf("%d %s", number, unit)
                         : g_strdup_printf("%d,%03d %s", number / 1000, number % 1000, unit);
}

char *measure_edge(int32_t level)
{
    const int32_t feet = 1 << level;
    const int32_t tenths = (feet * 10 + FEET_A_MILE / 2) / FEET_A_MILE;
    if (feet < FEET_A_MILE)
        return with_commas(feet, feet == 1 ? "foot" : "feet");
    return tenths < 100 ? g_strdup_printf("%d.%d miles", tenths / 10, tenths % 10)
                        : with_commas((feet + FEET_A_MILE / 2) / FEET_A_MILE, "miles");
}

Ruler measure_ruler(double most_feet, bool metric)
{
    const Unit *unit = UNITS[metric];
    while (unit < UNITS[metric] + 2 && unit->feet > most_feet)
        unit++;
    const double most = most_feet / unit->feet;
    const double power = pow(10, floor(log10(most)));
    const int32_t digit = CLAMP((int32_t)(most / power), 1, 5);
    const int32_t steps = digit <= 2 ? 4 : digit;
    const double step = digit * power / steps;
    return (Ruler){steps, step, step * unit->feet, digit * power == 1 ? unit->one : unit->many};
}
