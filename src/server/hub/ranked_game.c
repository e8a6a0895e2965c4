#include "server/hub/ranked_game.h"

#include "match/results/boards.h"
#include "replay/challenge.h"
#include "server/hub/allowances.h"
#include "server/hub/room.h"
#include "server/secrets.h"

#include <sodium.h>
#include <string.h>

enum {
    REFILL_BELOW = PIECES_AHEAD - 8,
    MOST_TICKS_AHEAD = 2 * TICKS_PER_SECOND,
    LONGEST_GAME_TICKS = MAX_CHALLENGE_HOURS * 3600 * TICKS_PER_SECOND,
    /* People make about 35 bytes a second, and a mouse that sweeps the well 150. */
    FREE_BYTES = 2048,
    MOST_BYTES_PER_TICK = 5,
};

/* So that nobody can try thousands of seeds for the easiest. */
static const Rate DEAL_RATE = {20, SECOND};

static const int64_t LONGEST_PAUSE_AWAITED = 30 * SECOND;

static void draw_key(HostedDesk *desk, int place)
{
    randombytes_buf(desk->next_keys[place], DEAL_KEY_BYTES);
    desk->state.seeds[place] = (int64_t)secret_of_key(desk->next_keys[place], 0);
}

void ranked_game_open(HostedDesk *desk)
{
    desk->state.next_game = 1;
    for (int place = 0; place < SEEDS_AHEAD; place++) draw_key(desk, place);
}

static void take_next_key(HostedDesk *desk)
{
    memcpy(desk->key, desk->next_keys[0], DEAL_KEY_BYTES);
    memmove(desk->next_keys, desk->next_keys + 1, (SEEDS_AHEAD - 1) * sizeof *desk->next_keys);
    memmove(desk->state.seeds, desk->state.seeds + 1, (SEEDS_AHEAD - 1) * sizeof(int64_t));
    draw_key(desk, SEEDS_AHEAD - 1);
    desk->state.next_game++;
}

static void set_status(HostedDesk *desk, DealStatus status)
{
    desk->state.status = status;
    desk->owes_state = true;
    bytes_free(&desk->steps);
}

static void refill(HostedDesk *desk)
{
    DeskState *state = &desk->state;
    for (; state->piece_count < PIECES_AHEAD; state->piece_count++)
        state->pieces[state->piece_count] = (uint8_t)secret_piece(
            &desk->dealer, secret_of_key(desk->key, 1 + state->first_piece + state->piece_count));
    desk->owes_state = true;
}

static void begin_playing(Room *room)
{
    HostedDesk *desk = room->desk;
    desk->state.seed = (int64_t)secret_of_key(desk->key, 0);
    Setup setup = board_setup(desk->state.board, (uint64_t)desk->state.seed, desk->state.day);
    desk->dealer = dealer_new(&setup.rules, setup.seed, 0);
    desk->ticks = 0;
    desk->began_at = room->hub->now;
    refill(desk);
    set_status(desk, DEAL_PLAYING);
}

static void ask_for_daily(Room *room)
{
    HostedDesk *desk = room->desk;
    if (!*desk->claim) secret_id(desk->claim);
    Errand *errand = room_add_errand(room, ERRAND_DAILY);
    errand->ticket = desk->state.game;
    errand->day = desk->state.day = (int)(room->hub->now_ms / DAY_MS);
    errand->practice = desk->state.practice;
    memcpy(errand->id, desk->claim, sizeof errand->id);
    set_status(desk, DEAL_ASKED);
}

/* A number that has been used came twice, over a cut. */
static Refusal deal(Room *room, const Request *request)
{
    HostedDesk *desk = room->desk;
    DeskState *state = &desk->state;
    Board board = request->ask.board;
    if (request->value < state->next_game) return REFUSAL_NONE;
    if (board == BOARD_RATING || request->value - state->next_game >= SEEDS_AHEAD)
        return REFUSAL_MALFORMED;
    while (state->next_game <= request->value) take_next_key(desk);
    DeskState next = {state->next_game, .game = request->value, .board = board,
                      .practice =
                          request->tried_day == room->hub->now_ms / DAY_MS && request->tried_day};
    memcpy(next.seeds, state->seeds, sizeof next.seeds);
    *state = next;
    if (room->hub->closing) return REFUSAL_CLOSING;
    if (!bucket_take(&desk->deals, DEAL_RATE, room->hub->now) ||
        (board == BOARD_DAILY && !allow_ask(room->hub, room->members[0]->peer->address)))
        set_status(desk, DEAL_TOO_MANY);
    else if (board == BOARD_DAILY)
        ask_for_daily(room);
    else
        begin_playing(room);
    return REFUSAL_NONE;
}

static int64_t late_micros(const Room *room)
{
    return room->hub->now - room->desk->began_at - room->desk->ticks * SECOND / TICKS_PER_SECOND;
}

/* Returns false for a step that no such game has. */
static bool note_step(HostedDesk *desk, const Step *step)
{
    DeskState *state = &desk->state;
    switch (step->kind) {
    case STEP_WAIT: desk->ticks += step->values[0]; return true;
    case STEP_FLAGS: state->practice = desk->owes_state = true; return true;
    case STEP_DEAL:
        if (step->values[0] != state->pieces[0]) return false;
        memmove(state->pieces, state->pieces + 1, (size_t)--state->piece_count);
        state->first_piece++;
        if (state->piece_count <= REFILL_BELOW) refill(desk);
        return true;
    default: return step->kind == STEP_COMMAND || step->kind == STEP_CHECK;
    }
}

static DealStatus take_new_steps(Room *room, Reader steps)
{
    HostedDesk *desk = room->desk;
    size_t size = desk->steps.size + (size_t)(steps.end - steps.at);
    if (size > LARGEST_STEPS) return DEAL_TOO_LONG;
    bytes_put(&desk->steps, steps.at, (size_t)(steps.end - steps.at));
    desk->state.received = (int)size;
    Step step;
    Error error;
    while (steps.at < steps.end)
        if (!step_read(&steps, &step, &error) || !note_step(desk, &step)) return DEAL_ILLEGAL;
    if (desk->ticks > LONGEST_GAME_TICKS) return DEAL_TOO_LONG;
    if (desk->state.received > FREE_BYTES + MOST_BYTES_PER_TICK * desk->ticks) return DEAL_ILLEGAL;
    return late_micros(room) < -MOST_TICKS_AHEAD * SECOND / TICKS_PER_SECOND ? DEAL_MISTIMED
                                                                             : DEAL_PLAYING;
}

static Refusal take_steps(Room *room, Stretch steps)
{
    size_t received = room->desk->steps.size;
    if (steps.offset > received) return REFUSAL_MALFORMED;
    if (steps.offset + steps.size <= received) return REFUSAL_NONE;
    DealStatus status = take_new_steps(
        room, (Reader){steps.bytes + (received - steps.offset), steps.bytes + steps.size, false});
    if (status != DEAL_PLAYING) set_status(room->desk, status);
    return REFUSAL_NONE;
}

static void finish(Room *room)
{
    HostedDesk *desk = room->desk;
    if (!desk->state.practice) {
        Errand *errand = room_add_errand(room, ERRAND_KEEP_GAME);
        secret_id(errand->id);
        errand->ticket = desk->state.game;
        errand->ask.board = desk->state.board;
        errand->day = desk->state.day;
        errand->seed = (uint64_t)desk->state.seed;
        errand->late_ms = late_micros(room) / 1000;
        errand->bytes = desk->steps;
        desk->steps = (Bytes){0};
    }
    set_status(desk, desk->state.practice ? DEAL_PRACTICE : DEAL_JUDGING);
}

Refusal ranked_game_take_request(Room *room, const Request *request)
{
    const DeskState *state = &room->desk->state;
    if (request->kind == REQUEST_DEAL) return deal(room, request);
    if (state->status != DEAL_PLAYING) return REFUSAL_NONE;
    if (request->kind == REQUEST_STEPS && request->steps.round == state->game)
        return take_steps(room, request->steps);
    if (request->kind == REQUEST_FINISH && request->value == state->game) finish(room);
    return REFUSAL_NONE;
}

void ranked_game_take_answer(Room *room, const Errand *errand)
{
    HostedDesk *desk = room->desk;
    DeskState *state = &desk->state;
    room->hub->counters.ranked_games += errand->deal == DEAL_RANKED;
    if (errand->ticket != state->game ||
        state->status != (errand->kind == ERRAND_DAILY ? DEAL_ASKED : DEAL_JUDGING))
        return;
    if (errand->answer != ANSWER_OK) {
        set_status(desk, DEAL_NO_DATABASE);
    } else if (errand->deal == DEAL_PLAYING) {
        *desk->claim = '\0';
        memcpy(desk->key, errand->key, DEAL_KEY_BYTES);
        state->practice = errand->practice;
        begin_playing(room);
    } else {
        state->figure = errand->figure;
        state->is_best = errand->is_best;
        set_status(desk, errand->deal);
    }
}

/* A Marathon may go on for hours, so only the games with an end in sight are awaited. */
bool ranked_game_is_awaited(const Room *room)
{
    const DeskState *state = &room->desk->state;
    return (state->status == DEAL_PLAYING || state->status == DEAL_JUDGING) && !state->practice &&
           state->board != BOARD_MARATHON && late_micros(room) < LONGEST_PAUSE_AWAITED;
}
