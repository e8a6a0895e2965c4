#include "store/progress/puzzle_progress.h"

#include "base/memory.h"
#include "base/words.h"
#include "well/puzzle/puzzle.h"

#include <inttypes.h>

/* A puzzle's note is its fingerprint, a dot and one of these. */
static const char *const WORDS[] = {"", "hinted", "solved"};

PuzzleProgress puzzle_progress_of(const SolvedPuzzle *solved, uint64_t fingerprint)
{
    PuzzleProgress best = PUZZLE_UNSOLVED;
    for (int i = 0; i < LENGTH_OF(solved); i++)
        if (solved[i].fingerprint == fingerprint) best = solved[i].progress;
    return best;
}

static bool add_if_better(SolvedPuzzle **solved, SolvedPuzzle puzzle)
{
    bool better = puzzle.progress > puzzle_progress_of(*solved, puzzle.fingerprint);
    if (better) arrput(*solved, puzzle);
    return better;
}

void puzzle_progress_read_note(SolvedPuzzle **solved, const char *name)
{
    char *end = NULL;
    uint64_t fingerprint = strtoull(name, &end, 16);
    int word = *end == '.' ? words_find(end + 1, WORDS, COUNT_OF(WORDS)) : -1;
    if (word > 0) add_if_better(solved, (SolvedPuzzle){fingerprint, (PuzzleProgress)word});
}

void puzzle_progress_add(SolvedPuzzle **solved, const StoredGame *game, ProgressNote **notes)
{
    int flags = game->result.flags;
    if (!rules_are_puzzle(&game->setup.rules) || game->result.ending != ENDING_GOAL ||
        flags & FLAG_BOT)
        return;
    SolvedPuzzle puzzle = {puzzle_fingerprint(&game->setup.rules),
                           flags & (FLAG_ASSISTED | FLAG_UNRANKED) ? PUZZLE_HINTED : PUZZLE_SOLVED};
    if (add_if_better(solved, puzzle))
        arrput(*notes, note_named("%016" PRIx64 ".%s", puzzle.fingerprint, WORDS[puzzle.progress]));
}
