#include "ui/screens/modes/puzzle_words.h"

const char *puzzle_words_title(Font *font, const Puzzle *puzzle)
{
    if (*puzzle->title && text_can_draw(font, puzzle->title)) return puzzle->title;
    return *puzzle->name && text_can_draw(font, puzzle->name) ? puzzle->name : "Puzzle";
}

const char *puzzle_words_idea(Font *font, const Puzzle *puzzle)
{
    return text_can_draw(font, puzzle->idea) ? puzzle->idea : "";
}
