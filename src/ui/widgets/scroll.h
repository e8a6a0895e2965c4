/* How far a list is scrolled. It is kept as a row and an offset, so that no row above the view need
 * be measured, however long the list. */
#pragma once

#include <stdbool.h>

/* It starts zeroed, at the top. */
typedef struct {
    int row;      /* that the top of the view is in */
    float offset; /* pixels below that row's top; drawing carries any excess into `row` */
    float speed;  /* of a fling, in pixels a second */
    bool free;    /* it stays where the player put it, even with the focus out of view */

    /* As last drawn. */
    bool more_above, more_below;
    float view_height;
} Scroll;

/* By half a view, up (-1) or down (1). Returns false if there is no more that way. */
bool scroll_step(Scroll *scroll, int way);

void scroll_pass_time(Scroll *scroll, float seconds);
