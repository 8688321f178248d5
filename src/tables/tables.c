/* The collection: which file each name means, and the tables read so far. */
#include "base/error.h"
#include "base/files.h"
#include "base/names.h"
#include "tables/sheet.h"
#include "tables/table.h"

#include <pthread.h>
#include <string.h>

enum { MOST_FOLDER_DEPTH = 8, MOST_MATCHES_NAMED = 6 };

static const char *const ENDINGS[] = {".txt", ".csv", ".tsv", ".md", NULL};
static const char *const NOT_TABLES[] = {"readme", "license", "licence", "bestiary", NULL};

struct Tables {
    GTree *paths;     /* name to path; fixed once the collection is made */
    GHashTable *read; /* path to Table */
    GPtrArray *notes;
    pthread_mutex_t lock; /* guards `read`; not a GMutex, which ThreadSanitizer cannot see */
};

static int compare_names(const void *a, const void *b, void *unused)
{
    (void)unused;
    return strcmp(a, b);
}

static GTree *paths_new(void)
{
    return g_tree_new_full(compare_names, NULL, g_free, g_free);
}

/* The name of the table in a file, or NULL when it holds none. */
static char *name_of_file(const char *file)
{
    const char *dot = strrchr(file, '.');
    return dot && name_index(dot, ENDINGS) >= 0 ? g_ascii_strdown(file, dot - file) : NULL;
}

static bool index_file(GTree *paths, const char *prefix, const char *stem, const char *path, GError **error)
{
    g_autofree char *whole = g_strconcat(prefix, stem, NULL);
    const char *other = g_tree_lookup(paths, whole);
    if (other)
        return fail(error, "%s and %s are both the table '%s'", other, path, whole);
    g_tree_insert(paths, g_steal_pointer(&whole), g_strdup(path));
    return true;
}

static bool index_folder(GTree *paths, const char *folder, const char *prefix, int32_t depth, GError **error)
{
    if (depth > MOST_FOLDER_DEPTH)
        return fail(error, "%s is past the limit of %d nested folders of tables", folder, MOST_FOLDER_DEPTH);
    g_auto(GStrv) files = folder_list(folder, error);
    g_autofree char *within = g_build_filename(folder, "/", NULL);
    bool indexed = files != NULL;
    for (GStrv file = files; indexed && *file; file++) {
        g_autofree char *path = g_strconcat(within, *file, NULL);
        g_autofree char *stem = name_of_file(*file);
        if (stem) {
            indexed = name_index(stem, NOT_TABLES) >= 0 || index_file(paths, prefix, stem, path, error);
        } else if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            g_autofree char *lower = g_ascii_strdown(*file, -1);
            g_autofree char *inner = g_strconcat(prefix, lower, "/", NULL);
            indexed = index_folder(paths, path, inner, depth + 1, error);
        }
    }
    return indexed;
}

static const Table *read_table(Tables *tables, const char *name, const char *path, GError **error)
{
    pthread_mutex_lock(&tables->lock);
    Table *table = g_hash_table_lookup(tables->read, path);
    if (!table) {
        g_autofree char *text = sheet_file_read(path, error);
        table = text ? table_parse(text, name, path, error) : NULL;
        if (table)
            g_hash_table_insert(tables->read, table->path, table);
    }
    pthread_mutex_unlock(&tables->lock);
    return table;
}

/* A table that is meant to replace a built-in one, but is in the wrong folder, would be ignored. */
static void note_if_misplaced(Tables *tables, const char *name, const char *path)
{
    if (strchr(name, '/') || g_tree_lookup(tables->paths, name))
        return;
    g_autofree char *ending = g_strconcat("/", name, NULL);
    for (GTreeNode *node = g_tree_node_first(tables->paths); node; node = g_tree_node_next(node)) {
        if (g_str_has_suffix(g_tree_node_key(node), ending)) {
            g_ptr_array_add(tables->notes,
                            g_strdup_printf("%s replaces no table; to replace '%s', put it in that folder",
                                            path, (const char *)g_tree_node_key(node)));
            return;
        }
    }
}

static bool add_user_folder(Tables *tables, const char *folder, GError **error)
{
    g_autoptr(GTree) paths = paths_new();
    if (!index_folder(paths, folder, "", 0, error))
        return false;
    if (g_tree_nnodes(paths) == 0)
        return fail(error, "%s holds no tables (.txt, .csv, .tsv or .md files)", folder);
    for (GTreeNode *node = g_tree_node_first(paths); node; node = g_tree_node_next(node))
        note_if_misplaced(tables, g_tree_node_key(node), g_tree_node_value(node));
    for (GTreeNode *node = g_tree_node_first(paths); node; node = g_tree_node_next(node))
        g_tree_insert(tables->paths, g_strdup(g_tree_node_key(node)), g_strdup(g_tree_node_value(node)));
    for (GTreeNode *node = g_tree_node_first(paths); node; node = g_tree_node_next(node)) {
        const Table *table = tables_get(tables, g_tree_node_key(node), error);
        if (!table || !table_check_references(tables, table, error))
            return false;
    }
    return true;
}

Tables *tables_new(const char *user_folder, GError **error)
{
    g_autoptr(Tables) tables = g_new0(Tables, 1);
    tables->paths = paths_new();
    tables->read = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)table_free);
    tables->notes = g_ptr_array_new_with_free_func(g_free);
    pthread_mutex_init(&tables->lock, NULL);
    g_autofree char *built_in = data_path("tables");
    if (!index_folder(tables->paths, built_in, "", 0, error)
        || (user_folder && !add_user_folder(tables, user_folder, error)))
        return NULL;
    return g_steal_pointer(&tables);
}

void tables_free(Tables *tables)
{
    if (!tables)
        return;
    g_tree_unref(tables->paths);
    g_hash_table_unref(tables->read);
    g_ptr_array_unref(tables->notes);
    pthread_mutex_destroy(&tables->lock);
    g_free(tables);
}

const GPtrArray *tables_notes(const Tables *tables)
{
    return tables->notes;
}

static GTreeNode *find_name(const Tables *tables, const char *name)
{
    GTreeNode *node = g_tree_lookup_node(tables->paths, name);
    g_autofree char *lower = node ? NULL : g_ascii_strdown(name, -1);
    return node ? node : g_tree_lookup_node(tables->paths, lower);
}

bool tables_has(Tables *tables, const char *name)
{
    return find_name(tables, name) != NULL;
}

const Table *tables_get(Tables *tables, const char *name, GError **error)
{
    GTreeNode *node = find_name(tables, name);
    if (node)
        return read_table(tables, g_tree_node_key(node), g_tree_node_value(node), error);
    if (error) {
        g_auto(GStrv) known = tables_list(tables, "");
        fail_unknown(error, "table", name, (const char *const *)known);
    }
    return NULL;
}

static const Table *read_loose_file(Tables *tables, const char *path, GError **error)
{
    g_autofree char *file = g_path_get_basename(path);
    g_autofree char *name = name_of_file(file);
    return read_table(tables, name ? name : file, path, error);
}

const Table *tables_follow(Tables *tables, const Table *from, const char *name, GError **error)
{
    if (tables_has(tables, name))
        return tables_get(tables, name, error);
    const char *slash = strrchr(from->name, '/');
    g_autofree char *sibling =
        g_strdup_printf("%.*s%s", slash ? (int)(slash + 1 - from->name) : 0, from->name, name);
    if (tables_has(tables, sibling))
        return tables_get(tables, sibling, error);

    /* A file rolled by its path has neighbours that the collection does not list. */
    g_autofree char *folder = g_path_get_dirname(from->path);
    for (const char *const *ending = ENDINGS; *ending && !strchr(name, '/'); ending++) {
        g_autofree char *path = g_strconcat(folder, "/", name, *ending, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return read_loose_file(tables, path, error);
    }
    return tables_get(tables, name, error);
}

const Table *tables_find(Tables *tables, const char *typed, GError **error)
{
    if (g_file_test(typed, G_FILE_TEST_EXISTS) && !g_file_test(typed, G_FILE_TEST_IS_DIR))
        return read_loose_file(tables, typed, error);
    g_autofree char *start = g_ascii_strdown(typed, -1);
    g_auto(GStrv) matches = tables_list(tables, start);
    const guint count = g_strv_length(matches);
    g_autofree char *stem = name_of_file(typed);
    if (count == 0 && stem)
        return read_loose_file(tables, typed, error);
    if (count <= 1 || tables_has(tables, typed))
        return tables_get(tables, count ? matches[0] : typed, error);

    g_autoptr(GString) names = g_string_new(matches[0]);
    for (guint i = 1; i < MIN(count, MOST_MATCHES_NAMED); i++)
        g_string_append_printf(names, ", %s", matches[i]);
    fail(error, "%u tables start with '%s': %s%s", count, typed, names->str,
         count > MOST_MATCHES_NAMED ? " and more" : "");
    return NULL;
}

GStrv tables_list(Tables *tables, const char *prefix)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (GTreeNode *node = g_tree_lower_bound(tables->paths, prefix);
         node && g_str_has_prefix(g_tree_node_key(node), prefix); node = g_tree_node_next(node))
        g_strv_builder_add(names, g_tree_node_key(node));
    return g_strv_builder_end(names);
}
