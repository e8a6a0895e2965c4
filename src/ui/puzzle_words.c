#include "ui/puzzle_words.h"

#include <stdio.h>

/* A menu may be listed before the first frame, when there is no font to ask. */
static bool can_show(const Layout *layout, const char *text)
{
    return *text && (!layout->lists || text_can_draw(&layout->lists->font, text));
}

const char *puzzle_words_title(const Layout *layout, const Puzzle *puzzle)
{
    if (can_show(layout, puzzle->title)) return puzzle->title;
    return can_show(layout, puzzle->name) ? puzzle->name : "Puzzle";
}

const char *puzzle_words_idea(const Layout *layout, const Puzzle *puzzle)
{
    return can_show(layout, puzzle->idea) ? puzzle->idea : "";
}

void puzzle_words_help(Item *tile, const Layout *layout, const Puzzle *puzzle, const char *goal)
{
    const char *idea = puzzle_words_idea(layout, puzzle);
    SET_TEXT(tile->help, "%.24s.%s%s", goal, *idea ? " " : "", idea);
}
