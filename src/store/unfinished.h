/* The games that can be continued, and mending what a crash or an accident left among them.
 * No byte is ever thrown away: a damaged file goes to the library's `damaged` folder, and a sound
 * beginning of it, if there is one, stays playable. */
#ifndef WELLFALL_STORE_UNFINISHED_H
#define WELLFALL_STORE_UNFINISHED_H

#include "store/journal.h"
#include "store/library.h"
#include "store/notices.h"

/* Older games wait their turn, so that no number of them slows the title. */
enum { MAX_UNFINISHED_LISTED = 20 };

/* The newest first, less those that a running copy holds. Any that turns out to have ended is
 * moved to the finished games. The caller frees the list. */
GameList unfinished_list(const Library *library, Notices *notices);

/* Starts `match` where the file left off, and fills in a plan for its journal, which holds the
 * file. Returns false, with a notice and the match untouched, if it cannot. */
bool unfinished_take(const Library *library, Notices *notices, const char *path, Match *match,
                     JournalPlan *plan);

#endif
