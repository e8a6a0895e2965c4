/* The grammar of SGF, independent of any game. It walks the text in place, without recursion or
 * allocation. */
#pragma once

#include "base/span.h"
#include "corners/notation.h"
#include "corners/sgf.h"

enum { SGF_VALUE_SIZE = 2 * CORNERS_LONGEST_MOVE_TEXT };

typedef struct {
    char name[4]; /* a longer name is truncated, and then matches no known property */
    Span values;  /* one or more, each in its brackets */
} SgfProperty;

/* Checks the whole of the first game, with its variations, and finds its main line. */
bool sgf_main_line(Span file, Span *main_line, Error *error);

/* These take the next item from the front of checked text, and return false if there is none. */
bool sgf_take_mark(Span *text, char mark);
bool sgf_take_node(Span *main_line, Span *node);
bool sgf_take_property(Span *node, SgfProperty *property);

/* Gives the value as one line, with escapes removed. A long one is cut between UTF-8 characters. */
bool sgf_take_value(Span *values, char *value, size_t size);

/* Joins values by commas, as the oldest files give each cell of a move as a value of its own. */
void sgf_join_values(Span values, char joined[SGF_VALUE_SIZE]);

/* Sets the error, replacing any byte that is not printable ASCII, and returns false. */
bool sgf_refuse(Error *error, const char *format, ...);
