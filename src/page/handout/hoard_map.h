/* A map in a hurried hand of the real way to a hoard. It shows only what players would see along that way. */
#pragma once

#include "page/packet.h"
#include "page/typeset/flow.h"

typedef struct HoardMap HoardMap;

/* `start` may be NULL. */
HoardMap *hoard_map_new(const Packet *packet, const Area *start, const Area *hoard);

bool hoard_map_is_wide(const HoardMap *sketch);

/* Its height when it is drawn as large as suits a box of this size. */
double hoard_map_height(const HoardMap *sketch, Vec room);

/* The figure takes the sketch. */
Figure hoard_map_figure(HoardMap *sketch);
