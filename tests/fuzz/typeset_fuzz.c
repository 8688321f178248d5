#include "base/files.h"
#include "page/typeset/flow.h"
#include "page/typeset/markdown.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Typesetter *typesetter;
    if (!typesetter)
        typesetter = typesetter_new();
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autofree char *text = text_from_bytes(bytes, "fuzz", NULL);
    if (!text)
        return 0;
    g_autoptr(Document) document = document_new("fuzz");
    Flow *flow = flow_new(document, typesetter, (Sheet){{500, 200}, {10, 10, 490, 190}}, NULL);
    g_autoptr(Galley) galley = flow_galley(flow);
    galley_add_markdown(galley, text, (Voice){.marker = "1.", .lead = "Lead."});
    flow_add_columns(flow, galley, NULL, false);
    flow_add_markdown(flow, text);
    flow_finish(flow);
    return 0;
}
