#include "net/client/desk.h"

#include "replay/challenge.h"

#include <string.h>

enum {
    /* Well within what the server allows, however much there is to send after a cut. */
    WINDOW_MICROS = 4000000,
    MOST_IN_WINDOW = 160,

    PATIENCE_MICROS = 6000000, /* of a question, with no connection */
    LONGEST_ANSWER_MICROS = 60000000,
    LARGEST_ANSWER = MAX_CHALLENGE_KIB << 10,
};

static bool is_open(DealStatus status)
{
    return status >= DEAL_ASKED && status <= DEAL_JUDGING;
}

static void begin_game(Desk *desk, DeskGame game)
{
    bytes_free(&desk->game.pieces);
    bytes_free(&desk->game.steps);
    desk->game = game;
}

static void take_pieces(DeskGame *game, const DeskState *state)
{
    if (game->pieces.size < (size_t)state->first_piece) return;
    for (int i = (int)game->pieces.size - state->first_piece; i < state->piece_count; i++)
        bytes_put(&game->pieces, &state->pieces[i], 1);
}

/* Whatever the server does not show is sent again. */
static void take_first_state(Desk *desk, const DeskState *state)
{
    DeskGame *game = &desk->game;
    if (strcmp(desk->code, desk->client.welcome.code) != 0) {
        if (is_open(game->status)) game->status = DEAL_LOST;
        game->number = 0;
    }
    memcpy(desk->code, desk->client.welcome.code, sizeof desk->code);
    desk->welcomes = desk->client.welcomes;
    game->told_deal = state->game == game->number;
    game->sent = game->told_deal ? (size_t)state->received : 0;
    game->told_finish = desk->question.told = false;
    desk->question.sent = 0;
}

static void take_state(Desk *desk, const DeskState *state)
{
    DeskGame *game = &desk->game;
    if (desk->welcomes != desk->client.welcomes) take_first_state(desk, state);
    desk->state = *state;
    if (state->game != game->number || !is_open(game->status)) return;
    if (game->status == DEAL_ASKED) {
        game->seed = (uint64_t)state->seed;
        game->day = state->day;
    }
    game->status = state->status;
    game->practice = state->practice;
    game->figure = state->figure;
    game->is_best = state->is_best;
    take_pieces(game, state);
}

static bool take_answer(DeskQuestion *question, Stretch stretch)
{
    Bytes *answer = &question->answer;
    if (stretch.round != question->number || question->status != ANSWER_AWAITED) return true;
    if (stretch.offset == 0) answer->size = 0;
    if (stretch.offset != answer->size) return false;
    bytes_put(answer, stretch.bytes, stretch.size);
    if (answer->size < ANSWER_HEAD) return false;
    size_t size = (size_t)reader_fixed(&(Reader){answer->at, answer->at + answer->size, false}, 4);
    int status = answer->at[ANSWER_HEAD - 1];
    if (size > LARGEST_ANSWER || status >= ANSWER_AWAITED || answer->size > ANSWER_HEAD + size)
        return false;
    if (answer->size < ANSWER_HEAD + size) return true;
    memmove(answer->at, answer->at + ANSWER_HEAD, size);
    answer->size = size;
    question->status = (AnswerStatus)status;
    bytes_free(&question->upload);
    return true;
}

static bool take_notice(void *context, const Notice *notice)
{
    Desk *desk = context;
    if (notice->kind == NOTICE_ANSWER) return take_answer(&desk->question, notice->log);
    take_state(desk, &notice->desk);
    return true;
}

void desk_open(Desk *desk, const ClientPlan *plan, Transport transport, int64_t now)
{
    desk->client.desk = (DeskListener){take_notice, desk};
    client_open(&desk->client, plan, transport, now);
    desk->client.plan.entry = ENTRY_DESK;
    desk->welcomes = -1;
}

void desk_close(Desk *desk)
{
    if (is_open(desk->state.status) || is_open(desk->game.status))
        client_free(&desk->client);
    else
        client_leave(&desk->client);
    begin_game(desk, (DeskGame){0});
    bytes_free(&desk->question.answer);
    bytes_free(&desk->question.upload);
    *desk = (Desk){.question = {desk->question.number, .status = ANSWER_NO_CONNECTION}};
}

bool desk_is_ready(const Desk *desk)
{
    return desk->client.has_room && desk->welcomes == desk->client.welcomes;
}

static bool may_send(Desk *desk)
{
    if (desk->client.now - desk->window_at > WINDOW_MICROS) {
        desk->window_at = desk->client.now;
        desk->sent_in_window = 0;
    }
    return desk_is_ready(desk) && desk->sent_in_window < MOST_IN_WINDOW;
}

static void send_request(Desk *desk, Request request)
{
    client_send(&desk->client, &request);
    desk->sent_in_window++;
}

static void send_game(Desk *desk)
{
    DeskGame *game = &desk->game;
    if (game->status != DEAL_ASKED && game->status != DEAL_PLAYING) return;
    if (!game->told_deal && may_send(desk)) {
        send_request(desk, (Request){REQUEST_DEAL, .value = game->number,
                                     .tried_day = game->practice ? game->day : 0,
                                     .ask.board = game->board});
        game->told_deal = true;
    }
    while (game->told_deal && game->sent < game->steps.size && may_send(desk))
        send_request(desk, (Request){REQUEST_STEPS, .steps = stretch_of_steps(
                                                        game->number, &game->steps, &game->sent)});
    if (game->finished && !game->told_finish && game->sent >= game->steps.size && may_send(desk)) {
        send_request(desk, (Request){REQUEST_FINISH, .value = game->number});
        game->told_finish = true;
    }
}

static void send_question(Desk *desk)
{
    enum { LARGEST_PART = LARGEST_REQUEST - 16 };
    DeskQuestion *question = &desk->question;
    while (question->status == ANSWER_AWAITED && !question->told && may_send(desk)) {
        size_t left = question->upload.size - question->sent;
        size_t size = left < LARGEST_PART ? left : LARGEST_PART;
        send_request(
            desk, size ? (Request){REQUEST_UPLOAD, .steps = {question->number, question->sent, size,
                                                             question->upload.at + question->sent}}
                       : (Request){REQUEST_ASK, .value = question->number, .ask = question->ask});
        question->sent += size;
        question->told = !size;
    }
}

void desk_update(Desk *desk, int64_t now)
{
    const Client *client = &desk->client;
    DeskQuestion *question = &desk->question;
    client_update(&desk->client, now);
    send_game(desk);
    send_question(desk);
    bool ended = client->status == CLIENT_ENDED || client->status == CLIENT_OFF;
    int64_t patience =
        client->status == CLIENT_RECONNECTING ? PATIENCE_MICROS : LONGEST_ANSWER_MICROS;
    if (ended && is_open(desk->game.status)) desk->game.status = DEAL_LOST;
    if (question->status == ANSWER_AWAITED && (ended || now - question->asked_at > patience))
        question->status = ANSWER_NO_CONNECTION;
}

static int next_number(const Desk *desk)
{
    return int_max(desk->game.number + 1, desk->state.next_game);
}

bool desk_can_deal(const Desk *desk)
{
    return desk_is_ready(desk) && next_number(desk) < desk->state.next_game + SEEDS_AHEAD &&
           !(desk->game.finished && desk->game.status == DEAL_PLAYING);
}

void desk_deal(Desk *desk, Board board, int tried_day)
{
    int number = next_number(desk);
    begin_game(desk, (DeskGame){number, board == BOARD_DAILY ? DEAL_ASKED : DEAL_PLAYING, board,
                                (uint64_t)desk->state.seeds[number - desk->state.next_game],
                                .day = tried_day, .practice = tried_day != 0});
    send_game(desk);
}

bool desk_resume(Desk *desk, uint64_t seed, Bytes pieces)
{
    const DeskState *state = &desk->state;
    bool is_latest = desk->game.number <= state->game;
    if (!is_latest || state->status != DEAL_PLAYING || (uint64_t)state->seed != seed) {
        bytes_free(&pieces);
        return false;
    }
    begin_game(desk, (DeskGame){state->game, DEAL_PLAYING, state->board, seed, state->day,
                                state->practice, pieces, .sent = (size_t)state->received,
                                .told_deal = true});
    take_pieces(&desk->game, state);
    return true;
}

void desk_finish(Desk *desk)
{
    desk->game.finished = true;
    send_game(desk);
}

void desk_ask(Desk *desk, const Ask *ask, const Bytes *upload)
{
    DeskQuestion *question = &desk->question;
    bytes_free(&question->answer);
    bytes_free(&question->upload);
    *question =
        (DeskQuestion){question->number + 1, *ask, ANSWER_AWAITED, .asked_at = desk->client.now};
    if (upload) bytes_put(&question->upload, upload->at, upload->size);
    send_question(desk);
}
