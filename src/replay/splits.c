#include "replay/splits.h"

#include "replay/round_cursor.h"

Splits splits_of_replay(const Replay *replay)
{
    ReplayCursor cursor;
    bool valid = !replay_verify(&cursor, replay).kind && cursor.game.won;
    return valid ? cursor.game.splits : (Splits){0};
}

bool splits_gap_ms(const Game *game, const Splits *best, int64_t *gap)
{
    const Splits *own = &game->splits;
    int done = int_min(own->count, best->count);
    int64_t ticks = done ? own->ticks[done - 1] - best->ticks[done - 1] : 0;
    bool overdue = done < best->count && !game->won && game->tick - best->ticks[done] > ticks;
    if (overdue) ticks = game->tick - best->ticks[done];
    *gap = ticks * 1000 / TICKS_PER_SECOND;
    return done > 0 || overdue;
}
