#include "replay/playback.h"

#include "base/memory.h"

/* A place counts ticks and actions together, since many pieces may lock within one tick. */
enum { PLACES_PER_KEYFRAME = 4096, UNTIMED_ACTION_TICKS = TICKS_PER_SECOND / 10 };

static int64_t place_of(const ReplayCursor *cursor)
{
    return cursor->ticks + cursor->actions;
}

static int64_t time_of(const Playback *playback, const ReplayCursor *cursor)
{
    return cursor->ticks + cursor->actions * playback->action_ticks;
}

/* Plays the whole game, noting keyframes, clears, and the places where pieces appear. */
static Error index_replay(Playback *playback, int64_t *steered_ticks)
{
    ReplayCursor *cursor = &playback->cursor;
    replay_cursor_init(cursor, &playback->replay);
    replay_cursor_use_history(cursor, playback->positions);
    arrfree(playback->keyframes);
    arrfree(playback->stops);
    arrfree(playback->clears);
    Events events;
    for (int pieces = 0;;) {
        if (place_of(cursor) % PLACES_PER_KEYFRAME == 0) arrput(playback->keyframes, *cursor);
        bool steering = game_has_piece(&cursor->game);
        int64_t ticks = cursor->ticks;
        if (!replay_cursor_advance(cursor, &events)) break;
        if (steering) *steered_ticks += cursor->ticks - ticks;

        const Event *cleared = step_event(&events, EVENT_CLEARED);
        if (cleared) {
            TimelineClear clear = {time_of(playback, cursor),
                                   layer_mask_count(cleared->clear.layers)};
            arrput(playback->clears, clear);
        }
        if (cursor->game.scoring.pieces != pieces && game_has_piece(&cursor->game)) {
            pieces = cursor->game.scoring.pieces;
            arrput(playback->stops, place_of(cursor));
        }
    }
    arrput(playback->stops, place_of(cursor));
    return replay_cursor_check_result(cursor, &playback->replay.result);
}

Error playback_open(Playback *playback, const Replay *replay)
{
    *playback = (Playback){.replay = *replay, .positions = history_store_new(&replay->setup.rules)};
    bytes_put(&playback->file, replay->bytes, replay->steps_end);
    playback->replay.bytes = playback->file.at;

    int64_t steered_ticks = 0;
    Error error = index_replay(playback, &steered_ticks);
    if (!error.kind && steered_ticks <= playback->cursor.game.scoring.pieces) {
        playback->action_ticks = UNTIMED_ACTION_TICKS;
        error = index_replay(playback, &steered_ticks);
    }
    if (error.kind) {
        playback_free(playback);
        return error;
    }
    playback->length = time_of(playback, &playback->cursor);
    playback->cursor = playback->keyframes[0];
    return error;
}

Error playback_open_recorded(Playback *playback, RecordedGame *recorded)
{
    Bytes file = recorded_replay(recorded, 0);
    Replay replay;
    Error error = replay_open(&replay, file.at, file.size);
    if (!error.kind) error = playback_open(playback, &replay);
    bytes_free(&file);
    return error;
}

void playback_free(Playback *playback)
{
    bytes_free(&playback->file);
    arrfree(playback->keyframes);
    arrfree(playback->stops);
    arrfree(playback->clears);
    history_store_free(playback->positions);
    playback->positions = NULL;
}

/* Plays up to that tick. index_replay has already checked the whole game for errors. */
static void play_until(Playback *playback, int64_t tick, Listener listener)
{
    ReplayCursor *cursor = &playback->cursor;
    playback->now = tick < 0 ? 0 : tick < playback->length ? tick : playback->length;
    Events events;
    for (;;) {
        int takes = replay_cursor_peek(cursor) == NEXT_TICK ? 1 : playback->action_ticks;
        if (time_of(playback, cursor) + takes > playback->now) return;
        if (!replay_cursor_advance(cursor, &events)) return;
        if (listener.notify) listener.notify(listener.context, &cursor->game, &events);
    }
}

void playback_advance(Playback *playback, int ticks)
{
    play_until(playback, playback->now + ticks, playback->listener);
}

void playback_seek(Playback *playback, int64_t tick)
{
    int64_t low = 0;
    int64_t high = arrlen(playback->keyframes);
    while (high - low > 1) {
        int64_t middle = (low + high) / 2;
        *(time_of(playback, &playback->keyframes[middle]) <= tick ? &low : &high) = middle;
    }
    playback->cursor = playback->keyframes[low];
    play_until(playback, tick, (Listener){0});
}

void playback_step(Playback *playback, int direction)
{
    const int64_t *stops = playback->stops;
    size_t last = arrlenu(stops) - 1;
    ReplayCursor *cursor = &playback->cursor;
    size_t next = 0; /* the first stop past here; going back, the first not before here */
    while (next < last && stops[next] < place_of(cursor) + (direction > 0)) next++;
    int64_t place = direction > 0 ? stops[next] : next > 0 ? stops[next - 1] : 0;

    *cursor = playback->keyframes[place / PLACES_PER_KEYFRAME];
    Events events;
    while (place_of(cursor) < place && replay_cursor_advance(cursor, &events)) {
    }
    playback->now = time_of(playback, cursor);
}

bool playback_at_end(const Playback *playback)
{
    return place_of(&playback->cursor) == arrlast(playback->stops);
}

bool playback_play_on(const Playback *playback, RecordedGame *recorded)
{
    if (playback->cursor.game.phase == PHASE_OVER) return false;
    recorded_resume(recorded, &playback->replay, &playback->cursor);
    recorded->unranked = true;
    recorded_commit(recorded); /* so that no file ever holds this game without the mark */
    return true;
}
