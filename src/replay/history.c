#include "replay/history.h"

#include "base/bytes.h"
#include "base/memory.h"

#include <string.h>

/* One position in a stack. Entries are numbered from 1, so that 0 can stand for none. */
typedef struct {
    size_t start, end; /* of the packed game */
    size_t below;
} HistoryEntry;

struct HistoryStore {
    HistoryEntry *entries;
    Bytes games;
};

HistoryStore *history_store_new(const Rules *rules)
{
    return rules->undo ? NEW(HistoryStore) : NULL;
}

void history_store_free(HistoryStore *store)
{
    if (!store) return;
    arrfree(store->entries);
    bytes_free(&store->games);
    free(store);
}

size_t history_store_size(const HistoryStore *store)
{
    return store->games.size + arrlenu(store->entries) * sizeof *store->entries;
}

static HistoryEntry entry_at(const History *history, size_t number)
{
    return history->store->entries[number - 1];
}

/* Whether the store has the next entry already, because a copy of this history played further. */
static bool next_is_made(const History *history)
{
    return history->count < arrlenu(history->store->entries);
}

static void push(History *history, size_t *top, HistoryEntry entry)
{
    entry.below = *top;
    if (!next_is_made(history)) arrput(history->store->entries, entry);
    *top = ++history->count;
}

/* A Game is nearly all zeros, so it is kept as pairs: a count of zeros, and the byte after them. */
static HistoryEntry pack(Bytes *games, const Game *game)
{
    size_t start = games->size;
    const uint8_t *bytes = (const uint8_t *)game;
    for (size_t i = 0, from = 0; i < sizeof *game; i++) {
        if (bytes[i] == 0 && i - from < UINT8_MAX) continue;
        bytes_put(games, (uint8_t[]){(uint8_t)(i - from), bytes[i]}, 2);
        from = i + 1;
    }
    return (HistoryEntry){.start = start, .end = games->size};
}

static void unpack(const Bytes *games, HistoryEntry entry, Game *game)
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
    if (!history->store) return;
    Game settled = *game;
    settled.climber.switch_waits = false;
    game_settle(&settled);
    push(history, &history->done,
         next_is_made(history) ? (HistoryEntry){0} : pack(&history->store->games, &settled));
    history->undone = 0;
}

bool history_can_undo(const History *history)
{
    return history->store && entry_at(history, history->done).below;
}

/* Moves the top of one stack to the other, and restores the position then on top of `done`. */
static bool shift(History *history, bool back, Game *game, Events *events)
{
    if (events) events->count = 0;
    if (!(back ? history_can_undo(history) : history->undone != 0)) return false;
    size_t *from = back ? &history->done : &history->undone;
    HistoryEntry moved = entry_at(history, *from);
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
