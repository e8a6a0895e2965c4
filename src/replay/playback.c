#include "replay/playback.h"

#include "base/memory.h"
#include "replay/duel_upgrade.h"
#include "replay/round.h"

enum { PLACES_PER_KEYFRAME = 4096, UNTIMED_ACTION_TICKS = TICKS_PER_SECOND / 10 };

/* Of the wells that stand at one place. */
static int64_t time_of(const Playback *playback, const ReplayCursor *wells)
{
    int64_t ticks = 0;
    for (int well = 0; well < playback->cursor.count; well++)
        if (wells[well].ticks > ticks) ticks = wells[well].ticks;
    return ticks + wells[0].actions * playback->action_ticks;
}

static int64_t first_place_of(const Playback *playback, const ReplayCursor *wells)
{
    (void)playback;
    return replay_cursor_place(wells);
}

/* Plays one tick or action. Returns its well, or NO_WELL at the end. */
static int advance(Playback *playback, Events *events)
{
    Step step;
    int well = round_cursor_next(&playback->cursor, &step);
    return well != NO_WELL && round_cursor_advance(&playback->cursor, well, events) ? well
                                                                                    : NO_WELL;
}

/* More wells make each keyframe larger, as well as the steps more. */
static int64_t keyframe_spacing(const Playback *playback)
{
    return PLACES_PER_KEYFRAME * playback->cursor.count * playback->cursor.count;
}

static void add_keyframe(Playback *playback)
{
    const RoundCursor *cursor = &playback->cursor;
    for (int well = 0; well < cursor->count; well++)
        arrput(playback->keyframes, cursor->wells[well]);
    if (cursor->count > 1) arrput(playback->referee_keyframes, cursor->referee);
}

static void load_keyframe(Playback *playback, int64_t index)
{
    RoundCursor *cursor = &playback->cursor;
    for (int well = 0; well < cursor->count; well++)
        cursor->wells[well] = playback->keyframes[index * cursor->count + well];
    if (cursor->count > 1) cursor->referee = playback->referee_keyframes[index];
}

/* Loads the last keyframe whose measure is at most `most`, or else the first. */
static void load_keyframe_before(Playback *playback, int64_t most,
                                 int64_t (*measure)(const Playback *, const ReplayCursor *))
{
    int count = playback->cursor.count;
    int64_t low = 0;
    int64_t high = arrlen(playback->keyframes) / count;
    while (high - low > 1) {
        int64_t middle = (low + high) / 2;
        *(measure(playback, &playback->keyframes[middle * count]) <= most ? &low : &high) = middle;
    }
    load_keyframe(playback, low);
}

static void free_index(Playback *playback)
{
    arrfree(playback->keyframes);
    arrfree(playback->referee_keyframes);
    arrfree(playback->stops);
    arrfree(playback->clears);
    playback->splits.count = 0;
}

static bool is_followed(const RoundCursor *cursor, int well)
{
    for (int before = 0; before < well; before++)
        if (!cursor->referee.wells[before].out) return false;
    return true;
}

/* Plays the whole game, noting keyframes, clears, and the places where pieces appear. */
static Error index_replay(Playback *playback, int64_t *steered_ticks)
{
    RoundCursor *cursor = &playback->cursor;
    const Game *first = playback_game(playback);
    round_cursor_init(cursor, &playback->replay);
    replay_cursor_use_history(cursor->wells, playback->positions);
    free_index(playback);
    Events events;
    int pieces[MAX_WELLS] = {0};
    for (int64_t place = 0;; place++) {
        if (place % keyframe_spacing(playback) == 0) add_keyframe(playback);
        bool steering = game_has_piece(first);
        int64_t ticks = cursor->wells[0].ticks;
        int well = advance(playback, &events);
        /* A file that understates its length has failed already, however much more it holds. */
        if (well == NO_WELL || cursor->wells[well].ticks > playback->replay.result.length) break;
        if (steering) *steered_ticks += cursor->wells[0].ticks - ticks;

        const Game *game = &cursor->wells[well].game;
        const Event *cleared = step_event(&events, EVENT_CLEARED);
        if (cleared && is_followed(cursor, well)) {
            TimelineClear clear = {time_of(playback, cursor->wells),
                                   layer_mask_count(cleared->clear.layers)};
            arrput(playback->clears, clear);
        }
        while (playback->splits.count < first->splits.count)
            playback->splits.ticks[playback->splits.count++] = time_of(playback, cursor->wells);
        if (game->scoring.pieces != pieces[well] && game_has_piece(game)) {
            pieces[well] = game->scoring.pieces;
            if (is_followed(cursor, well)) arrput(playback->stops, place + 1);
        }
    }
    arrput(playback->stops, round_cursor_place(cursor));
    return round_cursor_check_result(cursor, &playback->replay.result);
}

Error playback_open(Playback *playback, const Replay *replay)
{
    *playback = (Playback){.replay = *replay, .positions = history_store_new(&replay->setup.rules)};
    duel_upgrade(&playback->replay, true, &playback->file);
    if (!playback->file.at) bytes_put(&playback->file, replay->bytes, replay->steps_end);
    playback->replay.bytes = playback->file.at;
    playback->deal = replay_deal(&playback->replay);

    int64_t steered_ticks = 0;
    Error error = index_replay(playback, &steered_ticks);
    if (!error.kind && steered_ticks <= playback_game(playback)->scoring.pieces) {
        playback->action_ticks = UNTIMED_ACTION_TICKS;
        error = index_replay(playback, &steered_ticks);
    }
    if (error.kind) {
        playback_free(playback);
        return error;
    }
    playback->length = time_of(playback, playback->cursor.wells);
    playback->progress = game_progress(playback_game(playback));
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
    bytes_free(&playback->deal);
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
    RoundCursor *cursor = &playback->cursor;
    playback->now = tick < 0 ? 0 : tick < playback->length ? tick : playback->length;
    Events events;
    Step step;
    for (int well; (well = round_cursor_next(cursor, &step)) != NO_WELL;) {
        bool ticks = step.kind == STEP_WAIT;
        int64_t actions = cursor->wells[0].actions + (well == 0 && !ticks);
        if (cursor->wells[well].ticks + ticks + actions * playback->action_ticks > playback->now ||
            !round_cursor_advance(cursor, well, &events))
            return;
        if (heard) listener_notify(playback->listeners[well], &cursor->wells[well].game, &events);
    }
}

void playback_advance(Playback *playback, int ticks)
{
    play_until(playback, playback->now + ticks, true);
}

void playback_seek(Playback *playback, int64_t tick)
{
    load_keyframe_before(playback, tick, time_of);
    play_until(playback, tick, false);
}

void playback_go_to(Playback *playback, int64_t place)
{
    load_keyframe_before(playback, place - 1, first_place_of);
    Events events;
    while (replay_cursor_place(playback->cursor.wells) < place &&
           advance(playback, &events) != NO_WELL) {
    }
    playback->now = time_of(playback, playback->cursor.wells);
}

void playback_step(Playback *playback, int direction)
{
    const int64_t *stops = playback->stops;
    size_t last = arrlenu(stops) - 1;
    RoundCursor *cursor = &playback->cursor;
    size_t next = 0; /* the first stop past here; going back, the first not before here */
    while (next < last && stops[next] < round_cursor_place(cursor) + (direction > 0)) next++;
    int64_t stop = direction > 0 ? stops[next] : next > 0 ? stops[next - 1] : 0;
    load_keyframe(playback, stop / keyframe_spacing(playback));
    Events events;
    while (round_cursor_place(cursor) < stop && advance(playback, &events) != NO_WELL) {
    }
    playback->now = time_of(playback, cursor->wells);
}

bool playback_at_end(const Playback *playback)
{
    return round_cursor_place(&playback->cursor) == arrlast(playback->stops);
}

bool playback_play_on(const Playback *playback, RecordedGame *recorded)
{
    if (game_is_over(playback_game(playback))) return false;
    recorded_resume(recorded, &playback->replay, playback->cursor.wells);
    round_leave(recorded);
    recorded->unranked = true;
    recorded_commit(recorded); /* so that no file ever holds this game without its flag */
    return true;
}
