/* The figures of play as text, in the order in which every screen lists them. */
#pragma once

#include "match/journey/medals.h"
#include "replay/stats.h"
#include "ui/widgets/layout.h"

typedef enum {
    FIGURE_PACE,
    FIGURE_KEYS,
    FIGURE_WASTED_TURNS,
    FIGURE_HOLES,
    FIGURE_CHAIN,
    FIGURE_COUNT,
} Figure;

typedef struct {
    const char *caption; /* one word, to follow the number */
    const char *label;
} FigureName;

extern const FigureName FIGURE_NAMES[FIGURE_COUNT];

/* Returns `text`. */
const char *figure_text(char text[NUMBER_TEXT_SIZE], const Figures *figures, Figure figure);

/* "12,345", "3:07.25" or "41 pieces". Returns `text`. */
const char *figure_ranked_text(char text[NUMBER_TEXT_SIZE], Ranking ranking, int64_t figure);

enum { MEDAL_TEXT_SIZE = 2 * NUMBER_TEXT_SIZE };

/* "Bronze for a win", "Silver within 2:30" or "Gold from 12,000". Returns `text`. */
const char *figure_medal_text(char text[MEDAL_TEXT_SIZE], const Setup *setup, Medal medal);
