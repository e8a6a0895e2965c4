/* The rankings: one board at a time, whose rows can be watched or raced. */
#include "match/results/boards.h"

#include "net/client/problems.h"
#include "platform/os/clock.h"
#include "ui/players/rankings.h"
#include "ui/screens/online/online_screens.h"
#include "ui/screens/rankings/board_text.h"
#include "ui/screens/rankings/rankings_screens.h"
#include "ui/screens/screens.h"

enum { ROWS_IN_SIGHT = 6 };

typedef struct {
    Board board;
    BoardScope scope;
    int profile; /* whose page it is */
    int question;
    AnswerStatus status;
    BoardPage page;
} Boards;

static Transition ask_for_page(const ScreenCall *call)
{
    Boards *state = call->state;
    Desk *desk = &call->services->rankings.desk;
    rankings_connect(call->services);
    desk_ask(desk, &(Ask){ASK_BOARD, state->board, state->scope, ""}, NULL);
    state->profile = services_profile(call->services);
    state->question = desk->question.number;
    state->status = ANSWER_AWAITED;
    return STAY;
}

static Transition update(const ScreenCall *call)
{
    Boards *state = call->state;
    Services *services = call->services;
    const DeskQuestion *question = &services->rankings.desk.question;
    if (state->profile != services_profile(services)) return ask_for_page(call);
    if (state->status != ANSWER_AWAITED || question->status == ANSWER_AWAITED) return STAY;
    state->status = question->status;
    if (state->status != ANSWER_OK)
        state->page.count = 0;
    else if (!board_page_read(&state->page, &question->answer))
        state->status = ANSWER_NO_CONNECTION;
    if (state->status == ANSWER_OK && !*state->page.name && services->rankings.joined) {
        rankings_set_joined(services, false);
        services_tell(services,
                      "You were taken out of the rankings, by another device or the host.");
    }
    services_trace(services, 0, NULL, true);
    return STAY;
}

static Transition turn_to(const ScreenCall *call, Board board, BoardScope scope)
{
    Boards *state = call->state;
    state->board = board;
    state->scope = scope;
    state->page.count = 0;
    return ask_for_page(call);
}

static Transition step_board(const ScreenCall *call)
{
    const Boards *state = call->state;
    Board board = (Board)int_wrap((int)state->board + call->step, BOARD_COUNT);
    bool usual = state->scope == board_usual_scope(state->board);
    return turn_to(call, board, usual ? board_usual_scope(board) : state->scope);
}

static Transition step_scope(const ScreenCall *call)
{
    const Boards *state = call->state;
    int count = state->board == BOARD_DAILY ? SCOPE_COUNT : SCOPE_TODAY;
    return turn_to(call, state->board, (BoardScope)int_wrap((int)state->scope + call->step, count));
}

static Transition play(const ScreenCall *call)
{
    Board board = ((Boards *)call->state)->board;
    if (board == BOARD_DAILY) return (Transition){GO_TO_TITLE, .then = daily_play};
    if (board == BOARD_RATING)
        return online_enter(call->services, &(ClientPlan){.entry = ENTRY_QUICK}, false);
    return play_new(call->services, &(MatchPlan){.setup = board_setup(board, clock_seed(), 0)});
}

static Transition open_membership(const ScreenCall *call)
{
    const char *name = ((Boards *)call->state)->page.name;
    return *name ? membership_open(name) : joining_open("Not now");
}

static Transition open_row(const ScreenCall *call)
{
    const BoardRow *row = &((Boards *)call->state)->page.rows[call->argument];
    return fetched_game_open(row->replay, row->name);
}

static Item list_row(const ScreenView *view, int index)
{
    const Boards *state = view->state;
    const BoardRow *row = &state->page.rows[index];
    char text[ITEM_TEXT_SIZE];
    char date[DATE_SIZE];
    Item item = menu_new_item(ITEM_BUTTON, row->is_own ? "own-row" : "row",
                              board_row_label(view->services, row, text),
                              *row->replay ? open_row : NULL, index);
    item.has_name = true;
    item.marked = row->is_own;
    SET_TEXT(item.value, "%s", board_figure_text(state->board, row->figure, text));
    SET_TEXT(item.help,
             !*row->replay ? "%s."
             : state->scope == SCOPE_TODAY && board_page_own(&state->page) < 0
                 ? "%s. It opens once you have had your own try."
             : state->board == BOARD_RATING ? "%s. Choose it to watch their last round."
                                            : "%s. Choose it to watch or race.",
             clock_format_date(date, "%d %b %Y", row->date_ms));
    return item;
}

static void describe(const Boards *state, const Client *client, char text[MENU_TEXT_SIZE])
{
    char place[ITEM_TEXT_SIZE];
    char count[NUMBER_TEXT_SIZE];
    const BoardPage *page = &state->page;
    if (state->status == ANSWER_AWAITED)
        snprintf(text, MENU_TEXT_SIZE, "Asking the server…");
    else if (state->status != ANSWER_OK)
        snprintf(text, MENU_TEXT_SIZE, "%s",
                 client->problem ? client->problem : problem_of_answer(state->status));
    else if (*board_place_text(page, place))
        snprintf(text, MENU_TEXT_SIZE, "You are %s.", place);
    else
        snprintf(text, MENU_TEXT_SIZE,
                 !page->players       ? "Nobody is on this board yet."
                 : page->players == 1 ? "%s player is on this board."
                                      : "%s players are on this board.",
                 format_count(count, page->players));
}

static Transition go_to_own_row(const ScreenCall *call);

static void add_own_items(const ScreenView *view, Menu *menu)
{
    const Boards *state = view->state;
    const BoardPage *page = &state->page;
    if (state->status != ANSWER_OK && state->status != ANSWER_AWAITED) {
        menu_add_button(menu, "try-again", "Try again", ask_for_page, "");
        return;
    }
    if (view->services->rankings.joined)
        menu_add_button(menu, "play", "Play", play,
                        state->board == BOARD_RATING ? "Find a rival."
                        : state->board == BOARD_DAILY
                            ? "You have one ranked try a day."
                            : "With the standard rules, which are those that rank.");
    bool known = state->status == ANSWER_OK || *page->name;
    Item *item = menu_add_button(menu, *page->name ? "you" : "join",
                                 *page->name ? "Your name" : "Join the rankings",
                                 known ? open_membership : NULL,
                                 *page->name ? "Change it, add a device, or delete yourself."
                                             : "Until then, none of your games is sent.");
    item->has_name = true;
    SET_TEXT(item->value, "%s", page->name);
    if (board_page_own(page) >= ROWS_IN_SIGHT)
        menu_add_button(menu, "find-me", "Go to your row", go_to_own_row, "");
}

static void build(const ScreenView *view, Menu *menu)
{
    static const char *const SCOPES[SCOPE_COUNT] = {"All time", "This week",
                                                    "People you have played", "Today"};
    const Boards *state = view->state;
    menu->title = "Rankings";
    menu->wide = true;
    describe(state, &view->services->rankings.desk.client, menu->text);
    SET_TEXT(menu_add(menu, ITEM_VALUE, "board", "Game", step_board, 0)->value, "%s",
             board_label(state->board));
    SET_TEXT(menu_add(menu, ITEM_VALUE, "scope", "Show", step_scope, 0)->value, "%s",
             SCOPES[state->scope]);
    add_own_items(view, menu);
    if (state->page.count) menu_add(menu, ITEM_HEADING, "", "The best", NULL, 0);
    menu_add_list(menu, state->page.count, list_row);
}

static Transition go_to_own_row(const ScreenCall *call)
{
    Menu menu = {0};
    build(&(ScreenView){call->services, call->state}, &menu);
    call->cursor->focus = menu.added + board_page_own(&((Boards *)call->state)->page);
    call->cursor->scroll.free = false;
    return STAY;
}

static const Screen BOARDS_SCREEN = {
    "rankings",           INPUT_MENU,       .state_size = sizeof(Boards),
    .show = ask_for_page, .update = update, .menu = build};

static Transition open_boards(const ScreenCall *call)
{
    Board board = (Board)call->argument;
    return push_screen(&BOARDS_SCREEN, &(Boards){board, .scope = board_usual_scope(board)});
}

void rankings_add_link(const Services *services, Menu *menu, Board board)
{
    if (*services->visit.server.origin)
        menu_add_button(menu, "rankings", "Rankings", open_boards,
                        "The best on the server, to watch or race.")
            ->argument = (int)board;
}
