/* The words of a donjon dungeon, as Markdown. Each result is NULL when there is nothing to say. */
#pragma once

#include "formats/import/importer.h"

/* Plain text, when the room's summary is short enough to be its name. */
char *donjon_room_name(const json_t *room);

/* The contents and then the doors. */
char *donjon_room_text(const json_t *room);

char *donjon_feature_text(const json_t *feature);

/* The history, the general features and the wandering monsters. */
char *donjon_overview_text(const json_t *root);
