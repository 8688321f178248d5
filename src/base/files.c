#include "base/files.h"

#include "base/error.h"
#include "base/limit.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

enum { MOST_LINKS_FOLLOWED = 40 };

GBytes *file_read(const char *path, GError **error)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    /* By blocks, since a pipe or a device does not tell its size. */
    g_autoptr(GString) data = g_string_new(NULL);
    char block[1 << 14];
    ssize_t got = -1;
    while (file >= 0 && data->len <= LIMIT_FILE_BYTES && (got = read(file, block, sizeof block)) > 0)
        g_string_append_len(data, block, got);
    const int cause = got < 0 ? errno : 0;
    if (file >= 0)
        close(file);

    if (cause)
        fail(error, "cannot read %s: %s", path, g_strerror(cause));
    else if (data->len > LIMIT_FILE_BYTES)
        fail(error, "%s is past the limit of %d MB for an input file", path, LIMIT_FILE_BYTES >> 20);
    else
        return g_string_free_to_bytes(g_steal_pointer(&data));
    return NULL;
}

static void unify_line_ends(char *text)
{
    char *kept = strchr(text, '\r');
    if (!kept)
        return;
    for (const char *next = kept; *next; next++)
        if (next[0] != '\r' || next[1] != '\n')
            *kept++ = (char)(*next == '\r' ? '\n' : *next);
    *kept = '\0';
}

char *text_from_bytes(GBytes *bytes, const char *name, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size == 0)
        return g_strdup("");
    const char *fault = NULL;
    if (!g_utf8_validate_len(data, size, &fault)) {
        int32_t line = 1;
        for (const char *next = data; next < fault; next++)
            line += *next == '\n';
        fail(error, "%s:%d: this is not UTF-8 text; save the file as UTF-8", name, line);
        return NULL;
    }
    const size_t mark = sizeof BYTE_ORDER_MARK - 1;
    const size_t skipped = size >= mark && memcmp(data, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    char *text = g_strndup(data + skipped, size - skipped);
    unify_line_ends(text);
    return text;
}

char *file_read_text(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(path, error);
    return bytes ? text_from_bytes(bytes, path, error) : NULL;
}

static bool write_stream(FILE *stream, const char *name, GBytes *bytes, GError **error)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    if (!stream || fwrite(data, 1, size, stream) != size || fflush(stream) != 0)
        return fail(error, "cannot write %s: %s", name, g_strerror(errno));
    return true;
}

/* Unlike realpath, this also follows a link whose target is yet to be made. */
static char *link_target(const char *path)
{
    char *target = g_strdup(path);
    char *next = NULL;
    for (int i = 0; i < MOST_LINKS_FOLLOWED && (next = g_file_read_link(target, NULL)); i++) {
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(next) ? g_strdup(next) : g_build_filename(folder, next, NULL);
        g_free(next);
    }
    return target;
}

#ifdef O_TMPFILE
/* A link cannot replace a file, so an old one is renamed over, once the new one is safe on the disk. */
static bool give_name(int file, const char *target)
{
    g_autofree char *unnamed = g_strdup_printf("/proc/self/fd/%d", file);
    if (linkat(AT_FDCWD, unnamed, AT_FDCWD, target, AT_SYMLINK_FOLLOW) == 0)
        return true;
    g_autofree char *spare = g_strdup_printf("%s.%ld-%d", target, (long)getpid(), file);
    if (fsync(file) != 0 || linkat(AT_FDCWD, unnamed, AT_FDCWD, spare, AT_SYMLINK_FOLLOW) != 0)
        return false;
    if (rename(spare, target) == 0)
        return true;
    unlink(spare);
    return false;
}

/* The file has no name until it is whole, so even a kill leaves no part of it. Not every disk allows that. */
static bool write_unnamed(const char *folder, const char *target, GBytes *bytes, mode_t mode)
{
    const int file = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
    FILE *stream = file < 0 ? NULL : fdopen(file, "wb");
    const bool written = write_stream(stream, target, bytes, NULL) && give_name(file, target);
    if (stream)
        fclose(stream);
    return written;
}
#endif

static bool replace_file(const char *path, GBytes *bytes, mode_t mode, GError **error)
{
    g_autofree char *target = link_target(path);
    g_autofree char *folder = g_path_get_dirname(target);
    if (access(folder, W_OK) != 0)
        return fail(error, "cannot write %s: folder %s: %s", path, folder, g_strerror(errno));
#ifdef O_TMPFILE
    if (write_unnamed(folder, target, bytes, mode))
        return true;
#endif

    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autoptr(GError) cause = NULL;
    const GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING;
    if (g_file_set_contents_full(target, data ? data : "", (gssize)size, flags, (int)mode, &cause))
        return true;
    /* GLib's message names its temporary file; the reason comes last. */
    const char *reason = g_strrstr(cause->message, ": ");
    return fail(error, "cannot write %s: %s", path, reason ? reason + 2 : cause->message);
}

bool file_write(const char *path, GBytes *bytes, GError **error)
{
    if (g_str_equal(path, "-") || g_str_equal(path, "/dev/stdout"))
        return write_stream(stdout, "standard output", bytes, error);

    struct stat status;
    if (stat(path, &status) != 0)
        return replace_file(path, bytes, 0666, error);
    if (S_ISREG(status.st_mode))
        return replace_file(path, bytes, status.st_mode & 0777, error);

    FILE *stream = fopen(path, "wb");
    const bool written = write_stream(stream, path, bytes, error);
    if (stream)
        fclose(stream);
    return written;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GStrv folder_list(const char *path, GError **error)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, error);
    if (!folder)
        return NULL;
    GPtrArray *names = g_ptr_array_new();
    for (const char *name; (name = g_dir_read_name(folder));)
        if (name[0] != '.')
            g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

char *installed_path(const char *name)
{
    /* Found from the library's own file, so that an install can be moved. */
    Dl_info library = {0};
    dladdr(BYTE_ORDER_MARK, &library);
    g_autofree char *folder = g_path_get_dirname(library.dli_fname ? library.dli_fname : ".");
    return g_build_filename(folder, "..", name, NULL);
}

char *data_path(const char *name)
{
    g_autofree char *folder = installed_path("share/undercroft");
    return g_build_filename(folder, name, NULL);
}
