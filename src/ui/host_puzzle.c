/* A puzzle: its idea, its goal, a hint from the solver, and what comes after it. */
#include "ui/banner.h"
#include "ui/hud.h"
#include "ui/items.h"
#include "ui/puzzle_words.h"
#include "ui/puzzles.h"

static SolverState verdict;

/* A game that was continued knows only its rules, and finds its words on the shelf. */
static void seat(Ui *ui)
{
    Play *play = &ui->play;
    Puzzle *puzzle = &play->plan.puzzle;
    play->seat_count = 1;
    seat_take_match(&play->seats[0], ui, &play->match);
    puzzle_shelf_read(&ui->shelf, ui->data_folder);
    int index = puzzle_shelf_find(&ui->shelf, &play->match.game.rules);
    if (!puzzle->title[0] && index >= 0) *puzzle = ui->shelf.at[index].puzzle;
    if (!puzzle->title[0]) SET_TEXT(puzzle->title, "Puzzle");
}

/* Fit knows nothing of a puzzle's goal. */
static bool take(Ui *ui, const Intent *intent)
{
    (void)ui;
    return intent->action == ACTION_FIT;
}

static void think(Seat *player)
{
    PuzzleAdvice tip = {0};
    if (!player->hinting) hint_search_stop(&player->search);
    verdict =
        player->hinting ? hint_search_advise(&player->search, player->game, &tip) : SOLVER_THINKING;
    player->hint_failed = verdict == SOLVER_LOST || verdict == SOLVER_GAVE_UP;
    player->advice =
        (Advice){verdict == SOLVER_SOLVED ? HINT_READY : HINT_NONE, tip.cells, tip.next};
    player->view.hint = verdict == SOLVER_SOLVED ? tip.cells : (Cells){0};
}

static const char *trouble(const Game *game)
{
    Shape left[MAX_LISTED_PIECES];
    if (game->phase == PHASE_OVER && !game->won)
        return dealer_left(&game->dealer, left) > 0
                   ? "The well has overflowed. Undo, and try another way."
                   : "No piece is left. Undo, and try another way.";
    if (verdict == SOLVER_LOST) return "It cannot be solved from here. Undo a piece.";
    return verdict == SOLVER_GAVE_UP ? "The hint gave up: there are too many ways to try." : NULL;
}

static void draw(Ui *ui, Rect area, bool behind_menu)
{
    Play *play = &ui->play;
    const Game *game = &play->match.game;
    if (!behind_menu) {
        char goal[ITEM_TEXT_SIZE];
        const char *text = trouble(game);
        Banner banner = {.title = puzzle_words_title(&ui->layout, &play->plan.puzzle),
                         .note = puzzles_goal(goal, &game->rules),
                         .text = text ? text : puzzle_words_idea(&ui->layout, &play->plan.puzzle),
                         .alert = text};
        if (game_has_climber(game))
            banner_add(&banner, ACTION_SWITCH, 1,
                       game->climber.steered ? "To the piece" : "To the climber");
        banner_add(&banner, ACTION_UNDO, 1, "Undo");
        banner_add(&banner, ACTION_HINT, 1, "Hint");
        area = banner_draw(ui, area, &banner);
    }
    hud_draw(ui, &play->seats[0], area, behind_menu ? HUD_NONE : HUD_PLAYER);
}

static void give_up(Ui *ui, int argument, int step)
{
    (void)argument, (void)step;
    store_finish(ui->store);
    puzzles_open_from_game(ui);
}

static void ask_other(Ui *ui)
{
    if (ui->play.match.game.scoring.pieces == 0)
        give_up(ui, 0, 0);
    else
        confirm_open(ui, "Leave the puzzle?", "It will start afresh next time.", "Leave", give_up,
                     0);
}

static void pause_items(Ui *ui, Menu *menu)
{
    (void)ui;
    items_button(menu, "Other puzzles", ask_other, "");
}

static void start_next(Ui *ui, int index, int step)
{
    (void)step;
    puzzles_start(ui, &ui->shelf.at[index].puzzle);
}

/* A game that was played on from a replay had all the help there is. */
static bool was_helped(const RecordedGame *match)
{
    return match->assisted || match->unranked;
}

static void build_result(Ui *ui, Menu *menu)
{
    const RecordedGame *match = &ui->play.match;
    int index = puzzle_shelf_find(&ui->shelf, &match->game.rules);
    menu->title = !match->game.won    ? "Not solved"
                  : was_helped(match) ? "Solved with help"
                                      : "Solved";
    menu->text = puzzle_words_title(&ui->layout, &ui->play.plan.puzzle);
    menu->back = puzzles_open_from_game;
    if (match->game.won && index >= 0 && index + 1 < ui->shelf.count)
        SET_TEXT(menu_add(menu, ITEM_BUTTON, "Next puzzle", start_next, index + 1)->help, "%s",
                 puzzle_words_title(&ui->layout, &ui->shelf.at[index + 1].puzzle));
    items_button(menu, "Play again", play_restart, "");
    items_watch(menu);
    items_button(menu, "Other puzzles", puzzles_open_from_game, "");
    items_button(menu, "Title", title_open, "");
}

const PlayHost PUZZLE_HOST = {.seat = seat,
                              .take = take,
                              .think = think,
                              .draw = draw,
                              .pause_items = pause_items,

                              .result = build_result};
