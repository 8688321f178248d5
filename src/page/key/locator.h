/* The small map on each page of the key. */
#pragma once

#include "page/packet.h"
#include "page/typeset/flow.h"

/* An inset that shows the Areas which a page's rows have as subjects, and the passages that serve them. */
Inset locator_inset(const Flow *flow, const Packet *packet);
