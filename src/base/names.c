#include "base/names.h"

#include "base/error.h"

#include <string.h>

enum { LONGEST_COMPARED = 64 };

int32_t name_index(const char *name, const char *const *known)
{
    /* Most differ in their first letters, which is seen without a call. */
    const int case_bit = 'a' - 'A';
    for (int32_t i = 0; known[i]; i++)
        if ((*name | case_bit) == (*known[i] | case_bit) && g_ascii_strcasecmp(name, known[i]) == 0)
            return i;
    return -1;
}

int32_t name_require(const char *name, const char *const *known, const char *what, GError **error)
{
    const int32_t index = name_index(name, known);
    if (index < 0)
        fail_unknown(error, what, name, known);
    return index;
}

static bool same_letter(char a, char b)
{
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

int32_t name_distance(const char *typed, const char *known)
{
    const size_t rows = strnlen(typed, LONGEST_COMPARED);
    const size_t columns = strnlen(known, LONGEST_COMPARED);
    int32_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (int32_t)(i + j);
                continue;
            }
            int32_t least = cost[i - 1][j - 1] + !same_letter(typed[i - 1], known[j - 1]);
            least = MIN(least, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(typed[i - 1], known[j - 2])
                && same_letter(typed[i - 2], known[j - 1]))
                least = MIN(least, cost[i - 2][j - 2] + 1);
            cost[i][j] = least;
        }
    }
    return cost[rows][columns];
}

const char *name_nearest(const char *name, const char *const *known)
{
    const char *nearest = NULL;
    int32_t least = INT32_MAX;
    for (; *known; known++) {
        const bool begins_it = g_ascii_strncasecmp(name, *known, strlen(name)) == 0;
        const int32_t distance = begins_it ? 1 : name_distance(name, *known);
        if (distance < least) {
            least = distance;
            nearest = *known;
        }
    }
    return nearest;
}
