/* One of Cairo's PDFs, opened and given black ink. */
#pragma once

#include "output/qpdf/module.h"
#include "output/qpdf/objects.h"

struct Section {
    GString *drawn;
    qpdf_data pdf;
};

Section *section_open(GString *drawn);
void section_close(Section *section);
