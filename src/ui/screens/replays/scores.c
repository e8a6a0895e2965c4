/* The score tables, the history of each with its plot of progress, and the games that are in no
 * table. Any game can be watched. */
#include "base/words.h"
#include "match/modes/grades.h"
#include "match/results/boards.h"
#include "match/results/titles.h"
#include "ui/screens/items.h"
#include "ui/screens/rankings/rankings_screens.h"
#include "ui/screens/screens.h"
#include "ui/widgets/plot.h"

enum { MOST_POINTS = 200 };

typedef struct {
    const Scores *scores; /* NULL while they are being read */
    int own_page;
    int *page; /* a table or, one past the last, the other games; History shares it with Scores */
    bool history;
} ScorePages;

static int page_count(const Scores *scores)
{
    return scores->count + (scores->other_count > 0);
}

/* NULL for the other games. */
static const ScoreTable *chosen_table(const ScorePages *pages)
{
    int page = *pages->page % page_count(pages->scores);
    return page < pages->scores->count ? &pages->scores->tables[page] : NULL;
}

static const StoredGame *listed(const ScorePages *pages, int index)
{
    const ScoreTable *table = chosen_table(pages);
    if (!table) return &pages->scores->others[index];
    return pages->history ? table->history[table->count - 1 - index] : &table->games[index];
}

static Transition watch(const ScreenCall *call)
{
    return viewer_open_file(call->services, listed(call->state, call->argument)->path);
}

static Transition step_page(const ScreenCall *call)
{
    ScorePages *pages = call->state;
    int count = page_count(pages->scores);
    *pages->page = int_wrap(*pages->page + call->step, count);
    return STAY;
}

/* Where there are more games than points, a point is the mean of its games. */
static float draw_progress(UiFrame *frame, const ScreenView *view, Rect rect)
{
    const ScoreTable *table = chosen_table(view->state);
    static const char *const CAPTIONS[RANKING_COUNT] = {[RANK_BY_SCORE] = "Score, game by game",
                                                        [RANK_BY_TIME] = "Time, game by game",
                                                        [RANK_BY_PIECES] = "Pieces, game by game"};
    Ranking ranking = table->games->setup.ranking;
    bool by_time = ranking == RANK_BY_TIME;
    float values[MOST_POINTS];
    Plot plot = {.caption = CAPTIONS[ranking], .values = values, .units = 90};
    int per_point = (table->count + MOST_POINTS - 1) / MOST_POINTS;
    for (int start = 0; start < table->count; start += per_point) {
        double sum = 0;
        int games = 0;
        for (int i = start; i < start + per_point && i < table->count; i++) {
            const StoredGame *game = table->history[i];
            Standing standing = game->verdict.standing;
            if (standing == STANDING_GOAL_MISSED || standing == STANDING_UNTIMED) continue;
            sum += (double)ranking_figure(ranking, &game->result);
            games++;
        }
        if (games == 0) continue;
        values[plot.count] = (float)(sum / games);
        plot.top = fmaxf(plot.top, values[plot.count++]);
    }
    char top[NUMBER_TEXT_SIZE];
    plot.top_label =
        by_time ? format_time(top, (int64_t)plot.top, false) : format_count(top, (int64_t)plot.top);
    return plot_draw(&frame->layout, rect, &plot);
}

/* The first well may be anyone's, so its ending says nothing. */
static void describe_online_round(char text[ITEM_TEXT_SIZE], const StoredGame *game, int winner)
{
    const RoundTerms *terms = &game->setup.round;
    const char *name = winner < 0 ? "" : summary_name(&game->setup, winner);
    if (winner >= 0 && terms->controllers[winner])
        name = players_bot_name(controller_skill(terms->controllers[winner]));
    snprintf(text, ITEM_TEXT_SIZE,
             game->result.ending == ENDING_QUIT ? "Online · left before its end"
             : winner < 0                       ? "Online · a draw"
             : terms->teams[winner]             ? "Online · won by %s's team"
             : terms->race                      ? "Online race · won by %s"
                                                : "Online · won by %s",
             name);
}

static void describe_round(char text[ITEM_TEXT_SIZE], const StoredGame *game)
{
    static const char *const ENDINGS[ENDING_COUNT] = {[ENDING_NONE] =
                                                          "Versus · round left unfinished",
                                                      [ENDING_OVER] = "Versus · overflowed",
                                                      [ENDING_QUIT] = "Versus · round given up",
                                                      [ENDING_GOAL] = "Versus · round won"};
    const RoundTerms *terms = &game->setup.round;
    int winner = well_set_first(game->result.winners);
    if (terms->online) {
        describe_online_round(text, game, winner);
        return;
    }
    if (winner < 0 || players_count_people(terms->controllers, terms->wells) < 2) {
        snprintf(text, ITEM_TEXT_SIZE, "%s", ENDINGS[game->result.ending]);
        return;
    }
    const char *name = summary_name(&game->setup, winner);
    snprintf(text, ITEM_TEXT_SIZE,
             terms->teams[winner] ? "Versus · won by %s's team" : "Versus · won by %s",
             *name ? name : players_name(terms->controllers, terms->wells, winner));
}

static Item list_game(const ScreenView *view, int index)
{
    const ScorePages *pages = view->state;
    const ScoreTable *table = chosen_table(pages);
    if (table && !pages->history && index >= table->ranked && index-- == table->ranked)
        return menu_new_item(ITEM_HEADING, "", "Not ranked", NULL, 0);

    const StoredGame *game = listed(pages, index);
    const Result *result = &game->result;
    bool ranked = game->verdict.standing == STANDING_RANKED;
    char number[NUMBER_TEXT_SIZE];
    const char *score = items_result(number, &game->setup, result);
    Item item = menu_new_item(ITEM_BUTTON, "game", score, watch, index);
    if (!table) items_describe(view->services, item.label, &game->setup);
    if (mode_named(game->setup.mode) == MODE_VERSUS && !(result->flags & FLAG_UNRANKED))
        describe_round(item.label, game);
    if (ranked && !pages->history) SET_TEXT(item.label, "%d.   %s", index + 1, score);
    if (ranked && grades_apply(&game->setup))
        words_append(item.label, sizeof item.label, "  %s", grade_of(result->score)->name);
    char owners[OWNERS_TEXT_SIZE];
    const char *player = table ? summary_owners(&game->setup, owners) : "";
    if (*player) words_append(item.label, sizeof item.label, "   %s", player);
    clock_format_date(item.value, *player ? "%d %b %Y" : "%d %b %Y, %H:%M", result->date_ms);
    char reason[64] = "";
    if (!ranked) SET_TEXT(reason, "%s. ", STANDING_NAMES[game->verdict.standing].label);
    SET_TEXT(item.help, "%sLevel %d, layers %d, pieces %d, time %s. Choose it to watch.", reason,
             result->level, result->layers, result->pieces,
             format_time(number, result->time_ms, false));
    return item;
}

static float draw_reading(UiFrame *frame, const ScreenView *view, Rect rect)
{
    const Layout *layout = &frame->layout;
    int done = 0;
    int total = 0;
    store_scores_progress(view->services->store, &done, &total);
    char numbers[2][NUMBER_TEXT_SIZE];
    char text[ITEM_TEXT_SIZE];
    SET_TEXT(text, "%s of %s", format_count(numbers[0], done), format_count(numbers[1], total));
    layout_bar(layout, &layout->lists->live, rect, (float)done / fmaxf((float)total, 1));
    text_draw(&layout->lists->live, at(rect.x, rect.y + 22 * layout->unit),
              layout_type(layout, TYPE_SMALL, ALIGN_LEFT), text);
    return 36 * layout->unit;
}

static Transition open_history(const ScreenCall *call);

static Transition open_lifetime(const ScreenCall *call)
{
    return lifetime_open(((ScorePages *)call->state)->scores);
}

static void add_table(const Services *services, Menu *menu, const ScorePages *pages, Item *selector)
{
    const ScoreTable *table = chosen_table(pages);
    title_of_table(selector->value, &table->games->setup, table->games->verdict.category);
    SET_TEXT(selector->help, "Page %d of %d.", (int)(table - pages->scores->tables) + 1,
             page_count(pages->scores));
    if (pages->history) {
        menu->header = draw_progress;
    } else {
        Item *item = menu_add_button(menu, "history", "History", open_history,
                                     "Every game in order, and a plot of your progress.");
        SET_TEXT(item->value, table->count == 1 ? "%d game" : "%d games", table->count);
        menu_add_button(menu, "lifetime-figures", "Lifetime figures", open_lifetime,
                        "Your pace, presses, needless turns and buried gaps, over all your games.");
        Board board = board_of(&table->games->setup);
        if (board != BOARD_COUNT) rankings_add_link(services, menu, board);
    }
    bool has_heading = !pages->history && table->count > table->ranked;
    menu_add_list(menu, table->count + has_heading, list_game);
}

static void build(const ScreenView *view, Menu *menu)
{
    const ScorePages *pages = view->state;
    menu->title = pages->history ? "History" : "Scores";
    menu->wide = true;
    if (!pages->scores) {
        SET_TEXT(menu->text, "Checking your games. Each is played through only once.");
        menu->header = draw_reading;
        return;
    }
    int count = page_count(pages->scores);
    if (count == 0) {
        SET_TEXT(menu->text, "Finish a game, and it will be here to watch again.");
        return;
    }
    Item *selector = menu_add(menu, ITEM_VALUE, "page", "", count > 1 ? step_page : NULL, 0);
    if (chosen_table(pages)) {
        add_table(view->services, menu, pages, selector);
        return;
    }
    SET_TEXT(selector->value, "Other games");
    SET_TEXT(selector->help, "Practice, Versus, puzzles and whatever else is in no table.");
    menu_add_list(menu, pages->scores->other_count, list_game);
}

static Transition fetch_scores(const ScreenCall *call)
{
    ((ScorePages *)call->state)->scores = store_scores(call->services->store);
    return STAY;
}

static Transition open_scores(const ScreenCall *call)
{
    ScorePages *pages = call->state;
    pages->page = &pages->own_page;
    store_refresh_scores(call->services->store);
    services_read_shelf(call->services);
    return STAY;
}

const Screen SCORES_SCREEN = {"scores",
                              INPUT_MENU,
                              .state_size = sizeof(ScorePages),
                              .open = open_scores,
                              .show = fetch_scores,
                              .update = fetch_scores,
                              .menu = build};
static const Screen HISTORY_SCREEN = {"history",
                                      INPUT_MENU,
                                      .state_size = sizeof(ScorePages),
                                      .show = fetch_scores,
                                      .update = fetch_scores,
                                      .menu = build};

static Transition open_history(const ScreenCall *call)
{
    ScorePages history = {.page = ((ScorePages *)call->state)->page, .history = true};
    return push_screen(&HISTORY_SCREEN, &history);
}
