#include "replay/history.h"

#include "base/bytes.h"

#include <stdlib.h>
#include <string.h>

struct HistoryStore {
    Bytes entries, games;
};

/* One position in a stack. Entries are numbered from 1, so that 0 can stand for none. */
typedef struct {
    size_t start, end; /* of the packed game */
    size_t below;
} Entry;

HistoryStore *history_store_new(const Rules *rules)
{
    return rules->undo ? calloc(1, sizeof(HistoryStore)) : NULL;
}

void history_store_free(HistoryStore *store)
{
    if (!store) return;
    bytes_free(&store->entries);
    bytes_free(&store->games);
    free(store);
}

static bool usable(const History *history)
{
    return history->store && !history->store->entries.failed && !history->store->games.failed;
}

static Entry entry_at(const History *history, size_t number)
{
    return ((const Entry *)history->store->entries.at)[number - 1];
}

/* Whether a copy that has played further has made the next entry already. */
static bool next_is_made(const History *history)
{
    return history->count * sizeof(Entry) < history->store->entries.size;
}

static void push(History *history, size_t *top, Entry entry)
{
    entry.below = *top;
    if (!next_is_made(history)) bytes_put(&history->store->entries, &entry, sizeof entry);
    *top = ++history->count;
}

/* A Game is nearly all zeros, so it is kept as pairs: a count of zeros, and the byte after them. */
static Entry pack(Bytes *games, const Game *game)
{
    size_t start = games->size;
    const uint8_t *bytes = (const uint8_t *)game;
    for (size_t i = 0, from = 0; i < sizeof *game; i++) {
        if (bytes[i] == 0 && i - from < UINT8_MAX) continue;
        bytes_put(games, (uint8_t[]){(uint8_t)(i - from), bytes[i]}, 2);
        from = i + 1;
    }
    return (Entry){.start = start, .end = games->size};
}

static void unpack(const Bytes *games, Entry entry, Game *game)
{
    uint8_t *bytes = memset(game, 0, sizeof *game);
    for (size_t at = entry.start; at < entry.end; at += 2) {
        bytes += games->at[at];
        *bytes++ = games->at[at + 1];
    }
}

History history_new(HistoryStore *store, const Game *game)
{
    History history = {.store = store};
    history_note(&history, game);
    return history;
}

void history_note(History *history, const Game *game)
{
    if (!usable(history)) return;
    Game settled = *game;
    settled.climber.switch_waits = false;
    game_settle(&settled);
    push(history, &history->done,
         next_is_made(history) ? (Entry){0} : pack(&history->store->games, &settled));
    history->undone = 0;
}

bool history_can_undo(const History *history)
{
    return usable(history) && entry_at(history, history->done).below;
}

bool history_can_redo(const History *history)
{
    return usable(history) && history->undone;
}

/* Moves the top of one stack to the other, and shows the position that is then the last done. */
static bool shift(History *history, bool back, Game *game, Events *events)
{
    if (events) events->count = 0;
    if (!(back ? history_can_undo(history) : history_can_redo(history))) return false;
    size_t *from = back ? &history->done : &history->undone;
    Entry moved = entry_at(history, *from);
    *from = moved.below;
    Game position;
    unpack(&history->store->games, back ? entry_at(history, history->done) : moved, &position);
    game_restore(game, &position, events);
    push(history, back ? &history->undone : &history->done, moved);
    return true;
}

bool history_undo(History *history, Game *game, Events *events)
{
    return shift(history, true, game, events);
}

bool history_redo(History *history, Game *game, Events *events)
{
    return shift(history, false, game, events);
}
