#include "output/qpdf/objects.h"

#include <zlib.h>

/* Three times as quick as the level that libqpdf would use, for a seventh more bytes. */
enum { ZLIB_LEVEL = 2 };

qpdf_data pdf_open(const char *data, size_t size)
{
    qpdf_data pdf = qpdf_init();
    qpdf_silence_errors(pdf);
    qpdf_set_suppress_warnings(pdf, QPDF_TRUE);
    qpdf_read_memory(pdf, "", data, size, NULL);
    return pdf;
}

qpdf_oh pdf_put(qpdf_data pdf, qpdf_oh dictionary, const char *key, qpdf_oh value)
{
    qpdf_oh_replace_key(pdf, dictionary, key, value);
    return value;
}

qpdf_oh pdf_new_object(qpdf_data pdf, const char *source)
{
    return qpdf_make_indirect_object(pdf, qpdf_oh_parse(pdf, source));
}

qpdf_oh pdf_new_stream(qpdf_data pdf, const unsigned char *data, size_t size)
{
    uLongf length = compressBound(size);
    unsigned char *deflated = g_malloc(length);
    compress2(deflated, &length, data, size, ZLIB_LEVEL);
    const qpdf_oh stream = qpdf_oh_new_stream(pdf);
    qpdf_oh_replace_stream_data(pdf, stream, deflated, length, qpdf_oh_new_name(pdf, "/FlateDecode"),
                                qpdf_oh_new_null(pdf));
    g_free(deflated);
    return stream;
}
