#include "match/playback.h"

/* A place counts ticks and actions together, since many pieces may lock within one tick. */
enum { PLACES_PER_KEYFRAME = 4096, UNTIMED_ACTION_TICKS = TICKS_PER_SECOND / 10 };

#define NO_MEMORY diagnose(FAULT_DAMAGED, "there is not enough memory to show it")

static int64_t place_of(const Reel *reel)
{
    return reel->ticks + reel->actions;
}

static int64_t time_of(const Playback *playback, const Reel *reel)
{
    return reel->ticks + reel->actions * playback->action_ticks;
}

static const Reel *keyframe(const Playback *playback, int64_t index)
{
    return (const Reel *)playback->keyframes.at + index;
}

/* Plays the whole game, noting keyframes, clears, and the places where pieces appear. */
static Diagnosis survey(Playback *playback, int64_t *steered_ticks)
{
    Reel *reel = &playback->reel;
    reel_init(reel, &playback->replay);
    reel_lend_store(reel, playback->positions);
    playback->keyframes.size = playback->stops.size = playback->clear_list.size = 0;
    Diagnosis diagnosis = DIAGNOSIS_SOUND;
    Events events;
    for (int pieces = 0;;) {
        if (place_of(reel) % PLACES_PER_KEYFRAME == 0)
            bytes_put(&playback->keyframes, reel, sizeof *reel);
        bool steering = game_has_piece(&reel->game);
        int64_t ticks = reel->ticks;
        if (!reel_advance(reel, &events, &diagnosis)) break;
        if (steering) *steered_ticks += reel->ticks - ticks;

        const Event *cleared = step_event(&events, EVENT_CLEARED);
        if (cleared) {
            Clear clear = {time_of(playback, reel), layer_mask_count(cleared->clear.layers)};
            bytes_put(&playback->clear_list, &clear, sizeof clear);
        }
        if (reel->game.tally.pieces != pieces && game_has_piece(&reel->game)) {
            pieces = reel->game.tally.pieces;
            bytes_put(&playback->stops, &(int64_t){place_of(reel)}, sizeof(int64_t));
        }
    }
    bytes_put(&playback->stops, &(int64_t){place_of(reel)}, sizeof(int64_t));
    return diagnosis.fault ? diagnosis : reel_check_result(reel, &playback->replay.result);
}

static Diagnosis load(Playback *playback)
{
    bytes_put(&playback->file, playback->replay.bytes, playback->replay.steps_end);
    if (playback->file.failed) return NO_MEMORY;
    playback->replay.bytes = playback->file.at;
    playback->positions = history_store_new(&playback->replay.setup.rules);

    int64_t steered_ticks = 0;
    Diagnosis diagnosis = survey(playback, &steered_ticks);
    if (!diagnosis.fault && steered_ticks <= playback->reel.game.tally.pieces) {
        playback->action_ticks = UNTIMED_ACTION_TICKS;
        diagnosis = survey(playback, &steered_ticks);
    }
    bool failed =
        playback->keyframes.failed || playback->stops.failed || playback->clear_list.failed;
    return failed ? NO_MEMORY : diagnosis;
}

Diagnosis playback_open(Playback *playback, const Replay *replay)
{
    *playback = (Playback){.replay = *replay};
    Diagnosis diagnosis = load(playback);
    if (diagnosis.fault) {
        playback_free(playback);
        return diagnosis;
    }
    playback->length = time_of(playback, &playback->reel);
    playback->clears = (const Clear *)playback->clear_list.at;
    playback->clear_count = (int)(playback->clear_list.size / sizeof(Clear));
    playback->reel = *keyframe(playback, 0);
    return diagnosis;
}

Diagnosis playback_open_match(Playback *playback, Match *match)
{
    Bytes file = match_replay(match, 0);
    Replay replay;
    Diagnosis diagnosis = file.failed ? NO_MEMORY : replay_open(&replay, file.at, file.size);
    if (!diagnosis.fault) diagnosis = playback_open(playback, &replay);
    bytes_free(&file);
    return diagnosis;
}

void playback_free(Playback *playback)
{
    bytes_free(&playback->file);
    bytes_free(&playback->keyframes);
    bytes_free(&playback->stops);
    bytes_free(&playback->clear_list);
    history_store_free(playback->positions);
    playback->positions = NULL;
}

/* Plays all that has happened by that tick. The survey has shown that no fault lies ahead. */
static void play_until(Playback *playback, int64_t tick, Listener listener)
{
    Reel *reel = &playback->reel;
    playback->now = tick < 0 ? 0 : tick < playback->length ? tick : playback->length;
    Diagnosis unused;
    Events events;
    for (;;) {
        int takes = reel_peek(reel, &unused) == NEXT_TICK ? 1 : playback->action_ticks;
        if (time_of(playback, reel) + takes > playback->now) return;
        if (!reel_advance(reel, &events, &unused)) return;
        if (listener.notify) listener.notify(listener.context, &reel->game, &events);
    }
}

void playback_advance(Playback *playback, int64_t micros, double speed)
{
    int ticks = match_ticks_due(&playback->owed, micros, speed);
    if (ticks) play_until(playback, playback->now + ticks, playback->listener);
}

void playback_seek(Playback *playback, int64_t tick)
{
    int64_t low = 0;
    int64_t high = (int64_t)(playback->keyframes.size / sizeof(Reel));
    while (high - low > 1) {
        int64_t middle = (low + high) / 2;
        *(time_of(playback, keyframe(playback, middle)) <= tick ? &low : &high) = middle;
    }
    playback->reel = *keyframe(playback, low);
    play_until(playback, tick, (Listener){0});
}

void playback_step(Playback *playback, int direction)
{
    const int64_t *stops = (const int64_t *)playback->stops.at;
    size_t last = playback->stops.size / sizeof *stops - 1;
    Reel *reel = &playback->reel;
    size_t next = 0; /* the first stop past here; going back, the first not before here */
    while (next < last && stops[next] < place_of(reel) + (direction > 0)) next++;
    int64_t place = direction > 0 ? stops[next] : next > 0 ? stops[next - 1] : 0;

    *reel = *keyframe(playback, place / PLACES_PER_KEYFRAME);
    Diagnosis unused;
    Events events;
    while (place_of(reel) < place && reel_advance(reel, &events, &unused)) {
    }
    playback->now = time_of(playback, reel);
}

bool playback_at_end(const Playback *playback)
{
    const int64_t *past_stops = (const int64_t *)(playback->stops.at + playback->stops.size);
    return place_of(&playback->reel) == past_stops[-1];
}

bool playback_play_on(const Playback *playback, Match *match)
{
    if (playback->reel.game.phase == PHASE_OVER) return false;
    match_resume(match, &playback->replay, &playback->reel);
    match->unranked = true;
    match_commit(match); /* so that no file ever holds this game without the mark */
    return true;
}
