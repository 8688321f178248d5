#include "tables/noun.h"

#include <glib.h>
#include <string.h>

/* Endings of the singular and the plural. The first that fits is used; a space stands for a word's start. */
static const char *const PLURALS[][2] = {
    {"human", "humans"}, {"shaman", "shamans"}, {"caiman", "caimans"},
    {"man", "men"},      {"men", "men"},        {"folk", "folk"},
    {"kin", "kin"},      {"fish", "fish"},      {"deer", "deer"},
    {"sheep", "sheep"},  {"spawn", "spawn"},    {"dead", "dead"},
    {"mouse", "mice"},   {"louse", "lice"},     {" goose", " geese"},
    {" ox", " oxen"},    {"child", "children"}, {"foot", "feet"},
    {"fungus", "fungi"}, {"cubus", "cubi"},     {"cyclops", "cyclopes"},
    {"larva", "larvae"}, {"thief", "thieves"},  {"dwarf", "dwarves"},
    {"lf", "lves"},      {"ife", "ives"},       {"ss", "sses"},
    {"us", "uses"},      {"is", "ises"},        {"s", "s"},
    {"x", "xes"},        {"z", "zes"},          {"rch", "rchs"},
    {"ch", "ches"},      {"sh", "shes"},        {"ay", "ays"},
    {"ey", "eys"},       {"oy", "oys"},         {"y", "ies"},
    {"", "s"},
};

static bool is_plain(const char *name)
{
    for (const char *at = name; *at; at++)
        if (!g_ascii_isalnum(*at) && !strchr(" -,()./", *at))
            return false;
    return true;
}

/* "Morwen the Red" and "Sir Hugh, of Lode" */
static bool is_proper(const char *name)
{
    static const char *const LINKS[] = {" the ", " The ", " of ", " von ", " van ", " de "};
    for (size_t i = 0; i < G_N_ELEMENTS(LINKS); i++)
        if (strstr(name, LINKS[i]) && !g_str_has_prefix(name, "Swarm"))
            return true;
    return false;
}

char *noun_from_listing(const char *as_listed, bool lowers)
{
    /* A Mac may save an accent apart from its letter, and the name must sort and match the same. */
    g_autofree char *listed = g_utf8_normalize(as_listed, -1, G_NORMALIZE_NFC);
    /* Old lists star the creatures that only magic harms. */
    for (size_t end = strlen(listed); end > 1 && listed[end - 1] == '*' && listed[0] != '*'; end--)
        listed[end - 1] = '\0';
    g_strchomp(listed);
    if (!is_plain(listed) || is_proper(listed))
        return g_strdup(listed);
    g_autofree char *words = lowers ? g_ascii_strdown(listed, -1) : g_strdup(listed);
    const char *aside = listed + strcspn(listed, "(");
    const size_t length = (size_t)(aside - listed);
    g_autofree char *bracketed = g_strdup(words + length);
    words[length] = '\0';

    GString *name = g_string_new(bracketed);
    for (char *rest = words; rest;) {
        const char *part = g_strstrip(strsep(&rest, ","));
        if (*part && name->len)
            g_string_prepend_c(name, ' ');
        g_string_prepend(name, part);
    }
    return g_string_free(name, FALSE);
}

char *noun_plural(const char *noun)
{
    /* The ending goes on the head of "swarm of bats" or "wolf (dire)". */
    const char *tail = strstr(noun, " of ");
    tail = tail ? tail : strstr(noun, " (");
    tail = tail ? tail : noun + strlen(noun);
    if (tail == noun || !g_ascii_isalpha(tail[-1]))
        return g_strdup(noun);

    g_autofree char *head = g_strdup_printf(" %.*s", (int)(tail - noun), noun);
    size_t rule = 0;
    while (!g_str_has_suffix(head, PLURALS[rule][0]))
        rule++;
    head[strlen(head) - strlen(PLURALS[rule][0])] = '\0';
    g_autofree char *plural = g_strconcat(head, PLURALS[rule][1], tail, NULL);
    return g_strdup(plural + 1);
}
