#include "net/live_round.h"

#include "base/memory.h"
#include "replay/round.h"

/* A mouse that sweeps the well gives about a hundred commands a second. These allow 240, or twelve
 * pieces, and a burst of 600. */
enum { CREDIT_PER_TICK = 4, MOST_CREDIT = 600, PIECE_COST = 20 };

void live_round_start(LiveRound *round, RecordedGame *wells)
{
    *round = (LiveRound){.wells = wells, .count = wells[0].setup.round.wells};
    round_start(wells);
    for (int well = 0; well < round->count; well++) round->live[well].credit = MOST_CREDIT;
}

void live_round_free(LiveRound *round)
{
    bytes_free(&round->pieces);
    for (int well = 0; well < MAX_WELLS; well++) arrfree(round->gap_seeds[well]);
}

bool live_round_take_deal(LiveRound *round, LogEntry entry)
{
    Reader *content = &entry.content;
    if (entry.kind == LOG_GAPS) {
        uint64_t sender = reader_fixed(content, 1);
        uint64_t seed = reader_fixed(content, 4);
        if (content->failed || sender >= (uint64_t)round->count || seed > INT32_MAX) return false;
        arrput(round->gap_seeds[sender], (int32_t)seed);
        return true;
    }
    for (const uint8_t *shape = content->at; shape < content->end; shape++)
        if (*shape >= CATALOGUE_SIZE || !rules_allow_shape(&round->wells[0].game.rules, *shape))
            return false;
    bytes_put(&round->pieces, content->at, (size_t)(content->end - content->at));
    return true;
}

/* Returns false if it has not been dealt. */
static bool gaps_of(const LiveRound *round, const Step *arrival, int64_t *seed)
{
    int64_t sender = arrival->values[1];
    int64_t index = arrival->values[2] - 1;
    if (sender >= round->count || index < 0 || index >= LENGTH_OF(round->gap_seeds[sender]))
        return false;
    *seed = round->gap_seeds[sender][index];
    return true;
}

static Ruling rule(const LiveRound *round, int well, const Step *step)
{
    const LiveWell *live = &round->live[well];
    const Game *game = &round->wells[well].game;
    int64_t seed = 0;
    if (game_is_over(game)) return RULING_REFUSE;
    /* The server may have to end a well between any two steps. */
    if (step->kind == STEP_FORFEIT || step->kind == STEP_WIN)
        return referee_rule(live_round_referee(round), well, step);
    if ((step->kind == STEP_DEAL) != (game_seat(game)->dealer.unconfirmed > 0) ||
        (step->kind == STEP_ARRIVAL) != live->awaits_rubble)
        return RULING_REFUSE;
    switch (step->kind) {
    case STEP_DEAL:
        if ((size_t)live->pieces == round->pieces.size) return RULING_WAIT;
        return round->pieces.at[live->pieces] == step->values[0] ? RULING_PLAY : RULING_REFUSE;
    case STEP_ARRIVAL:
        if (!gaps_of(round, step, &seed) || seed != live->gaps) return RULING_REFUSE;
        break;
    case STEP_COMMAND:
    case STEP_TARGET:
        if (live->credit <= 0) return RULING_REFUSE;
        break;
    case STEP_WAIT:
        if (game->tick >= LONGEST_ROUND_TICKS) return RULING_REFUSE;
        break;
    case STEP_GAPS: break;
    default: return RULING_REFUSE;
    }
    return referee_rule(live_round_referee(round), well, step);
}

Ruling live_round_play(LiveRound *round, int well, const Step *step)
{
    Ruling ruling = rule(round, well, step);
    if (ruling != RULING_PLAY) return ruling;
    LiveWell *live = &round->live[well];
    if (step->kind == STEP_WAIT) {
        recorded_tick(&round->wells[well]);
        live->credit = int_min(live->credit + CREDIT_PER_TICK, MOST_CREDIT);
        return RULING_PLAY;
    }
    if (!recorded_act_by_rule(&round->wells[well], *step)) return RULING_REFUSE;
    live->pieces += step->kind == STEP_DEAL;
    live->credit -= step->kind == STEP_DEAL
                        ? PIECE_COST
                        : step->kind == STEP_COMMAND || step->kind == STEP_TARGET;
    live->awaits_rubble = step->kind == STEP_GAPS;
    live->gaps = step->values[0];
    return RULING_PLAY;
}

void step_stream_flush(StepStream *stream)
{
    if (stream->waited) step_write(&(Step){STEP_WAIT, {stream->waited}}, &stream->bytes);
    stream->waited = 0;
}

static bool play_and_write(LiveRound *round, int well, const Step *step, StepStream *stream)
{
    if (live_round_play(round, well, step) != RULING_PLAY) return false;
    if (step->kind == STEP_WAIT && ++stream->waited < LONGEST_WAIT) return true;
    step_stream_flush(stream);
    if (step->kind != STEP_WAIT) step_write(step, &stream->bytes);
    return true;
}

static bool next_owed(const LiveRound *round, int well, Step *step)
{
    const LiveWell *live = &round->live[well];
    if (game_seat(&round->wells[well].game)->dealer.unconfirmed &&
        (size_t)live->pieces < round->pieces.size) {
        *step = (Step){STEP_DEAL, {round->pieces.at[live->pieces]}};
        return true;
    }
    const Referee *referee = live_round_referee(round);
    int64_t seed = 0;
    if (live->awaits_rubble) { /* after a reload, more than one attack may be waiting */
        for (int sender = 0; sender < round->count; sender++)
            if (referee_arrival(referee, sender, well, step) && gaps_of(round, step, &seed) &&
                seed == live->gaps)
                return true;
        return false;
    }
    if (!referee_next_step(referee, well, step)) return false;
    if (step->kind != STEP_ARRIVAL) return true;
    if (!gaps_of(round, step, &seed)) return false;
    *step = (Step){STEP_GAPS, {seed}};
    return true;
}

void live_round_settle(LiveRound *round, int well, StepStream *stream)
{
    for (Step step; next_owed(round, well, &step) && play_and_write(round, well, &step, stream);) {
    }
}

bool live_round_act(LiveRound *round, int well, Step step, StepStream *stream)
{
    bool played = play_and_write(round, well, &step, stream);
    live_round_settle(round, well, stream);
    return played;
}

bool live_round_tick(LiveRound *round, int well, Bot *bot, StepStream *stream)
{
    live_round_settle(round, well, stream);
    for (Command command; bot && bot_next(bot, &round->wells[well].game, &command) &&
                          live_round_act(round, well, (Step){STEP_COMMAND, {command}}, stream);) {
    }
    return live_round_act(round, well, (Step){STEP_WAIT, {1}}, stream);
}
