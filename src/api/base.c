#include "api/shared.h"
#include "base/files.h"
#include "base/names.h"
#include "layout/layout.h"

const char *uc_version(void)
{
    return UNDERCROFT_VERSION;
}

GStrv uc_list(const char *what, const char *tables_folder, GError **error)
{
    enum { LAYOUTS, STYLES, THEMES, PAPERS };
    static const char *const lists[] = {"layouts", "styles", "themes", "papers", "tables", NULL};
    const int32_t list = name_require(what, lists, "list", error);
    g_autoptr(Tables) tables = list < 0 ? NULL : tables_new(tables_folder, error);
    if (!tables)
        return NULL;
    switch (list) {
    case LAYOUTS:
        return layout_list();
    case STYLES:
        return style_list();
    case THEMES:
        return stock_list_themes(tables);
    case PAPERS:
        return paper_list();
    default:
        return tables_list(tables, "");
    }
}

char *uc_random_seed(void)
{
    return g_strdup_printf("%d", g_random_int_range(1000000, 10000000));
}

const char *uc_nearest_name(const char *typed, const char *const *known)
{
    return name_nearest(typed, known);
}

bool uc_file_write(const char *path, GBytes *bytes, GError **error)
{
    return file_write(path, bytes, error);
}

bool api_describe_option(const Option *table, size_t index, UcOption *option)
{
    for (; table->name && index > 0; index--)
        table++;
    *option = (UcOption){table->name, table->value, table->help, table->choices, table->repeats};
    return table->name != NULL;
}

GStrv api_take_lines(GPtrArray *lines)
{
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_steal(lines, NULL);
}
