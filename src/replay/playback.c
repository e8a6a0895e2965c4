#include "replay/playback.h"

#include "base/memory.h"

enum { PLACES_PER_KEYFRAME = 4096, UNTIMED_ACTION_TICKS = TICKS_PER_SECOND / 10 };

static int64_t time_of(const Playback *playback, const ReplayCursor *cursor)
{
    return cursor->ticks + cursor->actions * playback->action_ticks;
}

/* Plays one tick or action, in both wells. */
static bool advance(Playback *playback, Events *events, bool heard)
{
    if (!replay_cursor_advance(&playback->cursor, events)) return false;
    if (heard) listener_notify(playback->listener, &playback->cursor.game, events);
    if (!playback->has_rival) return true;
    RecordedGame *rival = &playback->rival;
    rival->listener = heard ? playback->rival_listener : (Listener){0};
    rival_follow(rival, &playback->round, &playback->cursor);
    if (summary_ending(&playback->cursor.game) == ENDING_OVER)
        recorded_act(rival, (Step){.kind = STEP_WIN});
    return true;
}

static void load_keyframe(Playback *playback, int64_t index)
{
    playback->cursor = playback->keyframes[index];
    if (playback->has_rival) playback->rival = playback->rival_keyframes[index];
}

static void free_index(Playback *playback)
{
    arrfree(playback->keyframes);
    arrfree(playback->rival_keyframes);
    arrfree(playback->stops);
    arrfree(playback->clears);
    playback->splits.count = 0;
}

/* Plays the whole game, noting keyframes, clears, and the places where pieces appear. */
static Error index_replay(Playback *playback, int64_t *steered_ticks)
{
    ReplayCursor *cursor = &playback->cursor;
    replay_cursor_init(cursor, &playback->replay);
    replay_cursor_use_history(cursor, playback->positions);
    Setup second = summary_rival_setup(&playback->replay.setup);
    recorded_start_unrecorded(&playback->rival, &second);
    free_index(playback);
    Events events;
    for (int pieces = 0;;) {
        if (!playback->keyframes || replay_cursor_place(cursor) % PLACES_PER_KEYFRAME == 0) {
            arrput(playback->keyframes, *cursor);
            if (playback->has_rival) arrput(playback->rival_keyframes, playback->rival);
        }
        bool steering = game_has_piece(&cursor->game);
        int64_t ticks = cursor->ticks;
        /* A file that understates its length has failed already, however much more it holds. */
        if (ticks > playback->replay.result.length || !advance(playback, &events, false)) break;
        if (steering) *steered_ticks += cursor->ticks - ticks;

        const Event *cleared = step_event(&events, EVENT_CLEARED);
        if (cleared) {
            TimelineClear clear = {time_of(playback, cursor),
                                   layer_mask_count(cleared->clear.layers)};
            arrput(playback->clears, clear);
        }
        while (playback->splits.count < cursor->game.splits.count)
            playback->splits.ticks[playback->splits.count++] = time_of(playback, cursor);
        if (cursor->game.scoring.pieces != pieces && game_has_piece(&cursor->game)) {
            pieces = cursor->game.scoring.pieces;
            arrput(playback->stops, replay_cursor_place(cursor));
        }
    }
    arrput(playback->stops, replay_cursor_place(cursor));
    return replay_cursor_check_result(cursor, &playback->replay.result);
}

Error playback_open(Playback *playback, const Replay *replay)
{
    *playback = (Playback){.replay = *replay, .positions = history_store_new(&replay->setup.rules)};
    bytes_put(&playback->file, replay->bytes, replay->steps_end);
    playback->replay.bytes = playback->file.at;
    playback->has_rival = replay_has_rival(&replay->setup, replay->result.flags & FLAG_UNRANKED);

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
    playback->progress = game_progress(&playback->cursor.game);
    load_keyframe(playback, 0);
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
    free_index(playback);
    history_store_free(playback->positions);
    playback->positions = NULL;
}

Bytes playback_file(const Playback *playback, int64_t date_ms)
{
    Result result = playback->replay.result;
    if (!result.date_ms) result.date_ms = date_ms;
    Bytes file = {0};
    bytes_put(&file, playback->replay.bytes, playback->replay.steps_end);
    recording_seal(&file, &result);
    return file;
}

/* Plays up to that tick. index_replay has already checked the whole game for errors. */
static void play_until(Playback *playback, int64_t tick, bool heard)
{
    ReplayCursor *cursor = &playback->cursor;
    playback->now = tick < 0 ? 0 : tick < playback->length ? tick : playback->length;
    Events events;
    for (;;) {
        int takes = replay_cursor_peek(cursor) == NEXT_TICK ? 1 : playback->action_ticks;
        if (time_of(playback, cursor) + takes > playback->now) return;
        if (!advance(playback, &events, heard)) return;
    }
}

void playback_advance(Playback *playback, int ticks)
{
    play_until(playback, playback->now + ticks, true);
}

void playback_seek(Playback *playback, int64_t tick)
{
    int64_t low = 0;
    int64_t high = arrlen(playback->keyframes);
    while (high - low > 1) {
        int64_t middle = (low + high) / 2;
        *(time_of(playback, &playback->keyframes[middle]) <= tick ? &low : &high) = middle;
    }
    load_keyframe(playback, low);
    play_until(playback, tick, false);
}

void playback_go_to(Playback *playback, int64_t place)
{
    load_keyframe(playback, place / PLACES_PER_KEYFRAME);
    Events events;
    while (replay_cursor_place(&playback->cursor) < place && advance(playback, &events, false)) {
    }
    playback->now = time_of(playback, &playback->cursor);
}

void playback_step(Playback *playback, int direction)
{
    const int64_t *stops = playback->stops;
    size_t last = arrlenu(stops) - 1;
    ReplayCursor *cursor = &playback->cursor;
    size_t next = 0; /* the first stop past here; going back, the first not before here */
    while (next < last && stops[next] < replay_cursor_place(cursor) + (direction > 0)) next++;
    playback_go_to(playback, direction > 0 ? stops[next] : next > 0 ? stops[next - 1] : 0);
}

bool playback_at_end(const Playback *playback)
{
    return replay_cursor_place(&playback->cursor) == arrlast(playback->stops);
}

bool playback_play_on(const Playback *playback, RecordedGame *recorded)
{
    if (playback->cursor.game.phase == PHASE_OVER) return false;
    recorded_resume(recorded, &playback->replay, &playback->cursor);
    recorded->unranked = true;
    recorded_commit(recorded); /* so that no file ever holds this game without its flag */
    return true;
}
