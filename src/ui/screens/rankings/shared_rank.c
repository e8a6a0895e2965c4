#include "ui/screens/rankings/shared_rank.h"

#include "match/results/boards.h"
#include "net/client/problems.h"
#include "ui/players/rankings.h"
#include "ui/screens/rankings/board_text.h"
#include "view/draw/draw2d.h"

enum { ROWS_SHOWN = 3, ASK_AGAIN_MICROS = 3000000 };

static void describe_place(SharedRank *rank, const DeskGame *game, const Match *match)
{
    char text[ITEM_TEXT_SIZE];
    SET_TEXT(rank->line, game->board == BOARD_DAILY ? "Today: %s" : "Online: %s",
             board_place_text(&rank->page, text));
    if (!*text) SET_TEXT(rank->line, "It is on the board of its own day.");
    if (board_ranking(game->board) == RANK_BY_TIME && game->figure > game_time_ms(match->games[0]))
        SET_TEXT(rank->note, "With pauses, the server timed %s.",
                 board_figure_text(game->board, game->figure, text));
    else if (!game->is_best)
        SET_TEXT(rank->note, "That is for your best, which stands.");
}

/* Another screen may take the desk's question, and the database may be down for a while. */
static void fetch_page(SharedRank *rank, Services *services, const Match *match)
{
    Desk *desk = &services->rankings.desk;
    const DeskQuestion *question = &desk->question;
    bool is_ours = rank->question && question->number == rank->question;
    if (is_ours && question->status == ANSWER_OK &&
        board_page_read(&rank->page, &question->answer)) {
        describe_place(rank, &desk->game, match);
        rank->question = -1;
        services_trace(services, 0, NULL, true);
    } else if (!is_ours || (question->status != ANSWER_AWAITED &&
                            services->now - rank->asked_at > ASK_AGAIN_MICROS)) {
        desk_ask(desk, &(Ask){ASK_PLACE, rank->board, board_usual_scope(rank->board), ""}, NULL);
        rank->question = question->number;
        rank->asked_at = services->now;
        SET_TEXT(rank->line, "It is ranked online.");
    }
}

void shared_rank_update(SharedRank *rank, Services *services, const Play *play)
{
    const Match *match = &play->view.match;
    const DeskGame *game = &services->rankings.desk.game;
    bool follows = rankings_follow(services, match);
    if (rank->question < 0 || (!follows && !play->missed_deal)) return;
    DealStatus status = !follows ? DEAL_LOST : game->practice ? DEAL_PRACTICE : game->status;
    rank->board = game->board;
    rank->has_rows |= status <= DEAL_RANKED;
    if (status == DEAL_RANKED)
        fetch_page(rank, services, match);
    else if (status < DEAL_RANKED)
        SET_TEXT(rank->line, desk_is_ready(&services->rankings.desk)
                                 ? "Waiting for the server to store it…"
                                 : "Reconnecting, to hand it in…");
    else if (status != DEAL_GOAL_MISSED &&
             (follows || match->games[0]->won || !mode_must_be_won(&match->plan.setup)))
        SET_TEXT(rank->line, "%s", problem_of_deal(status));
}

static void draw_row(const SharedRank *rank, const Services *services, const Layout *layout,
                     int index, Rect line)
{
    const BoardRow *row = &rank->page.rows[index];
    char text[ITEM_TEXT_SIZE];
    Canvas *canvas = &layout->lists->live;
    TextStyle style = layout_type(layout, TYPE_SMALL, ALIGN_RIGHT);
    if (row->is_own) {
        style.colour = layout->theme->text;
        draw2d_round_rect(canvas, line, 5 * layout->unit,
                          colour_faded(layout->theme->accent, 0.18F));
    }
    line = rect_pad(line, 8 * layout->unit, 0);
    float taken = text_draw(canvas, at(line.x + line.w, rect_middle(line).y), style,
                            board_figure_text(rank->board, row->figure, text));
    style.align = ALIGN_LEFT;
    style.max_width = line.w - taken - 8 * layout->unit;
    style.may_cut = true;
    text_draw(canvas, at(line.x, rect_middle(line).y), style, board_row_label(services, row, text));
}

void shared_rank_draw(const SharedRank *rank, const Services *services, const Layout *layout,
                      Rect *room)
{
    if (!*rank->line) return;
    const BoardPage *page = &rank->page;
    TextStyle small = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    layout_write(layout, room,
                 page->count ? layout_tinted(layout, TYPE_SMALL, ALIGN_LEFT, layout->theme->hint)
                             : small,
                 rank->line);
    int first =
        int_clamp(board_page_own(page) - ROWS_SHOWN / 2, 0, int_max(page->count - ROWS_SHOWN, 0));
    for (int i = first; i < first + ROWS_SHOWN && rank->has_rows; i++) {
        Rect line = rect_cut_top(room, text_line_height(small) + 4 * layout->unit);
        if (i < page->count) draw_row(rank, services, layout, i, line);
    }
    layout_write(layout, room, small, rank->note);
    rect_cut_top(room, 8 * layout->unit);
}
