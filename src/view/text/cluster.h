/* Splits text into clusters: the groups of characters that are drawn as one.
 *
 * A run of characters that cannot be drawn, or would be invisible, gets a stand-in: a diamond and a
 * hash of the run, such as "◆7K3F". So two different names look different, on any screen and with
 * any fonts. */
#pragma once

#include "view/text/font.h"

enum { CLUSTER_CODE_LENGTH = 4 };

typedef struct {
    int count;
    uint32_t characters[1 + CLUSTER_CODE_LENGTH];
    bool stands_in;
} Cluster;

/* Takes the next from text that is not at its end, and advances past it. */
Cluster cluster_next(Font *font, const char **text, const char *end);

/* Whether it is a combining mark, which is drawn over the character before. */
bool cluster_is_accent(uint32_t character);
