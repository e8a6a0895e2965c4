/* A board's rows and a player's place on it, in words. */
#pragma once

#include "base/format.h"
#include "ui/services.h"
#include "ui/widgets/menu.h"

/* "12. Ann" or "12. Ann (you)". Returns `text`. */
const char *board_row_label(const Services *services, const BoardRow *row,
                            char text[ITEM_TEXT_SIZE]);
const char *board_figure_text(Board board, int64_t figure, char text[NUMBER_TEXT_SIZE]);

/* "No. 12 of 340, ahead of 96%", or empty text if the player is not on the page. Returns `text`. */
const char *board_place_text(const BoardPage *page, char text[ITEM_TEXT_SIZE]);
