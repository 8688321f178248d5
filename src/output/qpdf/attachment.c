/* The saved dungeon that a game master's PDF carries. */
#include "base/error.h"
#include "base/limit.h"
#include "output/qpdf/objects.h"

#include <stdlib.h>
#include <zlib.h>

#define ATTACHMENT_NAME "dungeon.json"

void pdf_attach(qpdf_data pdf, GBytes *attachment)
{
    gsize size = 0;
    const unsigned char *data = g_bytes_get_data(attachment, &size);
    const qpdf_oh stream = pdf_new_stream(pdf, data, size);
    const qpdf_oh about = qpdf_oh_get_dict(pdf, stream);
    pdf_put(pdf, about, "/Type", qpdf_oh_new_name(pdf, "/EmbeddedFile"));
    pdf_put(pdf, about, "/Subtype", qpdf_oh_new_name(pdf, "/application/json"));
    pdf_put(pdf, pdf_put(pdf, about, "/Params", qpdf_oh_new_dictionary(pdf)), "/Size",
            qpdf_oh_new_integer(pdf, (long long)size));

    const qpdf_oh file = pdf_new_object(pdf, "<</Type /Filespec /F (" ATTACHMENT_NAME
                                             ") /UF (" ATTACHMENT_NAME ") /EF <<>>>>");
    pdf_put(pdf, qpdf_oh_get_key(pdf, file, "/EF"), "/F", stream);
    const qpdf_oh names = pdf_put(pdf, qpdf_get_root(pdf), "/Names", qpdf_oh_new_dictionary(pdf));
    const qpdf_oh files =
        pdf_put(pdf, names, "/EmbeddedFiles", qpdf_oh_parse(pdf, "<</Names [(" ATTACHMENT_NAME ")]>>"));
    qpdf_oh_append_item(pdf, qpdf_oh_get_key(pdf, files, "/Names"), file);
}

static qpdf_oh find_attachment(qpdf_data pdf)
{
    qpdf_oh list = qpdf_get_root(pdf);
    for (const char *const *key = (const char *const[]){"/Names", "/EmbeddedFiles", "/Names", NULL}; *key;
         key++)
        list = qpdf_oh_get_key_if_dict(pdf, list, *key);
    const int count = qpdf_oh_is_array(pdf, list) ? qpdf_oh_get_array_n_items(pdf, list) : 0;
    for (int i = 0; i + 1 < count; i += 2)
        if (g_str_equal(qpdf_oh_get_utf8_value(pdf, qpdf_oh_get_array_item(pdf, list, i)), ATTACHMENT_NAME)) {
            const qpdf_oh file = qpdf_oh_get_array_item(pdf, list, i + 1);
            return qpdf_oh_get_key_if_dict(pdf, qpdf_oh_get_key_if_dict(pdf, file, "/EF"), "/F");
        }
    return qpdf_oh_new_null(pdf);
}

/* libqpdf would inflate a stream of any size, so this stops at the limit. */
static GBytes *inflated(GBytes *deflated, const char *name, GError **error)
{
    uLongf size = LIMIT_FILE_BYTES;
    unsigned char *data = g_malloc(size);
    const int outcome = uncompress(data, &size, g_bytes_get_data(deflated, NULL), g_bytes_get_size(deflated));
    if (outcome == Z_OK)
        return g_bytes_new_take(g_realloc(data, size), size);
    g_free(data);
    if (outcome == Z_BUF_ERROR)
        fail(error, "the dungeon in %s is past the limit of %d MB for an input file", name,
             LIMIT_FILE_BYTES >> 20);
    else
        fail(error, "the dungeon attached to %s is damaged", name);
    return NULL;
}

static GBytes *read_attachment(qpdf_data pdf, const char *name, GError **error)
{
    unsigned char *data = NULL;
    size_t size = 0;
    const qpdf_oh stream = qpdf_has_error(pdf) ? 0 : find_attachment(pdf);
    if (stream && qpdf_oh_is_stream(pdf, stream))
        qpdf_oh_get_stream_data(pdf, stream, qpdf_dl_none, NULL, &data, &size);
    g_autoptr(GBytes) stored = g_bytes_new_with_free_func(data, size, free, data);
    if (qpdf_has_error(pdf))
        fail(error, "%s is a damaged or locked PDF: %s", name,
             qpdf_get_error_message_detail(pdf, qpdf_get_error(pdf)));
    else if (size == 0)
        fail(error, "%s has no dungeon attached; only an Undercroft PDF with the game master's key has one",
             name);
    else if (qpdf_oh_has_key(pdf, qpdf_oh_get_dict(pdf, stream), "/Filter"))
        return inflated(stored, name, error);
    else
        return g_steal_pointer(&stored);
    return NULL;
}

GBytes *pdf_detach(GBytes *file, const char *name, GError **error)
{
    qpdf_data pdf = pdf_open(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    GBytes *attachment = read_attachment(pdf, name, error);
    qpdf_cleanup(&pdf);
    return attachment;
}
