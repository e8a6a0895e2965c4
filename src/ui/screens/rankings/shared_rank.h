/* Under a game's result: its rank on the server, with the players next to it, or why it has none.
 */
#pragma once

#include "ui/screens/game/play.h"

/* It starts as {0}, and shows nothing for a game that was never meant to rank there. */
typedef struct {
    char line[ITEM_TEXT_SIZE], note[ITEM_TEXT_SIZE];
    bool has_rows; /* or will have, so their room is kept */
    Board board;
    int question; /* the number of the one for its page, once that is asked */
    int64_t asked_at;
    BoardPage page;
} SharedRank;

void shared_rank_update(SharedRank *rank, Services *services, const Play *play);
void shared_rank_draw(const SharedRank *rank, const Services *services, const Layout *layout,
                      Rect *room);
