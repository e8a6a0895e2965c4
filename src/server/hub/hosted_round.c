#include "server/hub/hosted_round.h"

#include "base/memory.h"
#include "match/players.h"
#include "server/secrets.h"

#include <sodium.h>

enum {
    RESERVE = 32, /* pieces dealt beyond the furthest well, to last a player who is cut off */
    DEALT_AT_ONCE = 8,

    /* A client sets its clock forward by up to half a second, to allow for the way here. */
    MOST_TICKS_AHEAD = TICKS_PER_SECOND,
    MOST_TICKS_BEHIND = TICKS_PER_SECOND,

    BOT_BATCH_TICKS = 6,
    HURRIED_BOT_TICKS = 12, /* at each call, once no person is left in the round */
};

/* For the news to reach a client, and its step to come back. */
static const int64_t LONGEST_OWING = 2 * SECOND;

static void publish(HostedRound *hosted, int kind, const uint8_t *content, size_t size)
{
    round_log_add(&hosted->log, kind, content, size);
    live_round_take_deal(&hosted->play->round, (LogEntry){kind, {content, content + size, false}});
}

/* The bag is that of the game, but every draw from it is a fresh random number. */
static void deal_pieces(HostedRound *hosted)
{
    uint8_t shapes[DEALT_AT_ONCE];
    for (int i = 0; i < DEALT_AT_ONCE; i++)
        shapes[i] = (uint8_t)secret_piece(&hosted->play->dealer, secret_number());
    publish(hosted, LOG_PIECES, shapes, sizeof shapes);
}

/* Call after that well has played, and before its steps go into the log. */
static void deal_for(HostedRound *hosted, int well)
{
    LiveRound *round = &hosted->play->round;
    while (round->pieces.size < (size_t)round->live[well].pieces + RESERVE) deal_pieces(hosted);
    while (LENGTH_OF(round->gap_seeds[well]) < live_round_referee(round)->wells[well].attacks) {
        uint8_t content[5] = {(uint8_t)well};
        randombytes_buf(content + 1, 4);
        content[4] &= 0x7F;
        publish(hosted, LOG_GAPS, content, sizeof content);
    }
}

/* The seed gives only the pieces that show at the start. */
void hosted_round_begin(HostedRound *hosted, Setup setup, WellSet bots)
{
    setup.seed = secret_number();
    RoundHeader header = {.setup = setup};
    secret_id(hosted->id);
    memcpy(header.id, hosted->id, sizeof header.id);
    memcpy(header.members, hosted->members, sizeof header.members);
    round_log_begin(&hosted->log, &header);

    RoundInPlay *play = hosted->play = NEW(RoundInPlay);
    RecordedGame *wells = allocate((size_t)setup.round.wells * sizeof *wells);
    recorded_start_unrecorded(wells, &setup);
    live_round_start(&play->round, wells);
    play->dealer = dealer_new(&setup.rules, setup.seed, 0);
    deal_for(hosted, 0);
    for (int well = 0; well < setup.round.wells; well++) {
        if (!well_set_has(bots, well)) continue;
        Controller controller = setup.round.controllers[well];
        Bot *bot = play->wells[well].bot = bot_new(controller_skill(controller), secret_number());
        bot_set_aim(bot, setup.round.race ? BOT_AIM_SURVIVE : players_rival_aim(controller));
    }
}

void hosted_round_end(HostedRound *hosted)
{
    RoundInPlay *play = hosted->play;
    if (!play) return;
    round_log_add(&hosted->log, LOG_END, NULL, 0);
    for (int well = 0; well < play->round.count; well++) {
        free(play->wells[well].bot);
        bytes_free(&play->wells[well].stream.bytes);
        recorded_free(&play->round.wells[well]);
    }
    live_round_free(&play->round);
    free(play->round.wells);
    free(play);
    hosted->play = NULL;
}

void hosted_round_free(HostedRound *hosted)
{
    hosted_round_end(hosted);
    bytes_free(&hosted->log);
    *hosted = (HostedRound){0};
}

int hosted_round_well(const HostedRound *hosted, int member)
{
    for (int well = 0; well < MAX_WELLS; well++)
        if (hosted->members[well] == member) return well;
    return NO_WELL;
}

int64_t hosted_round_clock(const HostedRound *hosted, int64_t now)
{
    return (now - hosted->begins_at) * TICKS_PER_SECOND / SECOND;
}

static void log_own_steps(HostedRound *hosted, int well)
{
    StepStream *stream = &hosted->play->wells[well].stream;
    step_stream_flush(stream);
    if (stream->bytes.size) round_log_add(&hosted->log, well, stream->bytes.at, stream->bytes.size);
    stream->bytes.size = 0;
}

static void end_well(HostedRound *hosted, int well, Step step)
{
    live_round_act(&hosted->play->round, well, step, &hosted->play->wells[well].stream);
    log_own_steps(hosted, well);
}

void hosted_round_forfeit(HostedRound *hosted, int well, Forfeit reason)
{
    if (!live_round_is_over(&hosted->play->round, well))
        end_well(hosted, well, (Step){STEP_FORFEIT, {reason}});
}

/* Returns how many times it was played: its ticks for a wait, and otherwise once. */
static int64_t play_client_step(HostedRound *hosted, int well, const Step *step, int64_t latest)
{
    LiveRound *round = &hosted->play->round;
    if (step->kind == STEP_FORFEIT && step->values[0] != FORFEIT_BEATEN) return 0;
    if (step->kind != STEP_WAIT && step->kind != STEP_DEAL && latest < 0) return 0;
    int64_t wanted = step->kind == STEP_WAIT ? step->values[0] : 1;
    int64_t played = 0;
    while (played < wanted && (step->kind != STEP_WAIT || round->wells[well].game.tick < latest) &&
           live_round_play(round, well, step) == RULING_PLAY)
        played++;
    if (played && step->kind == STEP_ARRIVAL) hosted->play->wells[well].owed_since = 0;
    return played;
}

bool hosted_round_take_steps(HostedRound *hosted, int well, Stretch steps, int64_t now)
{
    HostedWell *own = &hosted->play->wells[well];
    if (live_round_is_over(&hosted->play->round, well)) return true;
    if (steps.offset > own->received) return false;
    if (steps.offset + steps.size <= own->received) return true;

    const uint8_t *start = steps.bytes + (own->received - steps.offset);
    const uint8_t *accepted = start;
    Reader reader = {start, steps.bytes + steps.size, false};
    int64_t latest = hosted_round_clock(hosted, now) + MOST_TICKS_AHEAD;
    Step step;
    Error error;
    while (reader.at < reader.end && step_read(&reader, &step, &error)) {
        int64_t played = play_client_step(hosted, well, &step, latest);
        deal_for(hosted, well);
        if (played < (step.kind == STEP_WAIT ? step.values[0] : 1)) {
            own->stream.waited = (int)played; /* so that the log has the ticks that did pass */
            break;
        }
        accepted = reader.at;
    }
    if (accepted > start) round_log_add(&hosted->log, well, start, (size_t)(accepted - start));
    own->received += (size_t)(accepted - start);
    if (accepted == reader.end) return true;
    log_own_steps(hosted, well);
    hosted_round_forfeit(hosted, well, FORFEIT_ILLEGAL_STEP);
    return true;
}

/* Its steps go into the log before another well's, as those may answer them. */
static void play_bot(HostedRound *hosted, int well, int64_t clock, bool hurried)
{
    LiveRound *round = &hosted->play->round;
    HostedWell *own = &hosted->play->wells[well];
    int64_t tick = round->wells[well].game.tick;
    if (!hurried && clock - tick < BOT_BATCH_TICKS) return;
    int64_t until = hurried || clock - tick > HURRIED_BOT_TICKS ? tick + HURRIED_BOT_TICKS : clock;
    while (round->wells[well].game.tick < until &&
           live_round_tick(round, well, own->bot, &own->stream)) {
    }
    deal_for(hosted, well);
    log_own_steps(hosted, well);
}

static void time_client(HostedRound *hosted, int well, int64_t now)
{
    const LiveRound *round = &hosted->play->round;
    HostedWell *own = &hosted->play->wells[well];
    Step owed;
    if (!referee_next_step(live_round_referee(round), well, &owed))
        own->owed_since = 0;
    else if (!own->owed_since)
        own->owed_since = now;
    bool overdue = own->owed_since && now - own->owed_since > LONGEST_OWING;
    if (overdue && (owed.kind == STEP_WIN || owed.kind == STEP_FORFEIT))
        end_well(hosted, well, owed);
    own->lagging = overdue || hosted_round_clock(hosted, now) - round->wells[well].game.tick >
                                  MOST_TICKS_BEHIND;
}

void hosted_round_pass_time(HostedRound *hosted, int64_t now)
{
    RoundInPlay *play = hosted->play;
    int64_t clock = hosted_round_clock(hosted, now);
    bool hurried = clock > 0;
    for (int well = 0; well < play->round.count; well++)
        hurried &= play->wells[well].bot || live_round_is_over(&play->round, well);
    for (int well = 0; well < play->round.count; well++) {
        play->wells[well].lagging = false;
        if (live_round_is_over(&play->round, well)) continue;
        if (play->round.wells[well].game.tick >= LONGEST_ROUND_TICKS)
            hosted_round_forfeit(hosted, well, FORFEIT_TIME_UP);
        else if (play->wells[well].bot)
            play_bot(hosted, well, clock, hurried);
        else
            time_client(hosted, well, now);
    }
}
