#include "base/numeral.h"

GString *numeral_append(GString *into, int64_t number)
{
    char digits[sizeof "-9223372036854775808"];
    char *const end = digits + sizeof digits;
    char *first = end;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0)
        *--first = '-';
    return g_string_append_len(into, first, end - first);
}
