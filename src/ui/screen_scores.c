/* The score tables, the history of each with its plot of progress, and the games that are in no
 * table. Any game can be watched. */
#include "match/titles.h"
#include "ui/items.h"
#include "ui/plot.h"

enum { MOST_POINTS = 200 };

static int chosen; /* a table or, one past the last, the other games */
static bool history;

static int page_count(const Scores *scores)
{
    return scores->count + (scores->other_count > 0);
}

/* NULL for the other games. */
static const ScoreTable *chosen_table(const Scores *scores)
{
    int page = chosen % page_count(scores);
    return page < scores->count ? &scores->tables[page] : NULL;
}

static const StoredGame *listed(const Scores *scores, int index)
{
    const ScoreTable *table = chosen_table(scores);
    if (!table) return &scores->others[index];
    return history ? table->history[table->count - 1 - index] : &table->games[index];
}

static void watch(Ui *ui, int index, int step)
{
    (void)step;
    replay_open_file(ui, listed(store_scores(ui->store), index)->path);
}

static void step_table(Ui *ui, int count, int step)
{
    (void)ui;
    chosen = (chosen + step + count) % count;
}

/* Where there are more games than points, a point is the mean of its games. */
static void draw_progress(Ui *ui, Rect rect)
{
    const ScoreTable *table = chosen_table(store_scores(ui->store));
    bool by_time = table->games->setup.ranking == RANK_BY_TIME;
    float values[MOST_POINTS];
    Plot plot = {.caption = by_time ? "TIME, GAME BY GAME" : "SCORE, GAME BY GAME",
                 .values = values,
                 .marked = -1};
    int per_point = (table->count + MOST_POINTS - 1) / MOST_POINTS;
    for (int start = 0; start < table->count; start += per_point) {
        double sum = 0;
        int games = 0;
        for (int i = start; i < start + per_point && i < table->count; i++) {
            const StoredGame *game = table->history[i];
            Standing standing = game->verdict.standing;
            if (standing == STANDING_GOAL_MISSED || standing == STANDING_UNTIMED) continue;
            sum += (double)(by_time ? game->result.time_ms : game->result.score);
            games++;
        }
        if (games == 0) continue;
        values[plot.count] = (float)(sum / games);
        plot.top = fmaxf(plot.top, values[plot.count++]);
    }
    char top[FIGURE_SIZE];
    plot.top_label =
        by_time ? format_time(top, (int64_t)plot.top, false) : format_count(top, (int64_t)plot.top);
    rect.h -= 14 * ui->layout.unit;
    plot_draw(&ui->layout, rect, &plot);
}

static void list_game(Ui *ui, int index, Item *item)
{
    const Scores *scores = store_scores(ui->store);
    const ScoreTable *table = chosen_table(scores);
    if (table && !history && index >= table->ranked && index-- == table->ranked) {
        *item = menu_new_item(ITEM_HEADING, "NOT RANKED", NULL, 0);
        return;
    }
    const StoredGame *game = listed(scores, index);
    const Result *result = &game->result;
    bool ranked = game->verdict.standing == STANDING_RANKED;
    char figure[FIGURE_SIZE];
    *item = menu_new_item(ITEM_BUTTON, items_result(figure, &game->setup, result), watch, index);
    if (!table) items_describe(ui, item->label, &game->setup);
    if (ranked && !history)
        SET_TEXT(item->label, "%d.   %s", index + 1, items_result(figure, &game->setup, result));
    clock_format_date(item->value, "%d %b %Y, %H:%M", result->date_ms);
    SET_TEXT(item->help, "%s%sLevel %d, layers %d, pieces %d, time %s. Select it to watch it.",
             ranked ? "" : STANDING_NAMES[game->verdict.standing].label, ranked ? "" : ". ",
             result->level, result->layers, result->pieces,
             format_time(figure, result->time_ms, false));
}

static void draw_reading(Ui *ui, Rect rect)
{
    const Layout *layout = &ui->layout;
    int done = 0;
    int total = 0;
    store_scores_progress(ui->store, &done, &total);
    char figures[2][FIGURE_SIZE];
    char text[ITEM_TEXT_SIZE];
    SET_TEXT(text, "%s of %s", format_count(figures[0], done), format_count(figures[1], total));
    layout_bar(layout, &layout->lists->live, rect, (float)done / fmaxf((float)total, 1));
    text_draw(&layout->lists->live, at(rect.x, rect.y + 22 * layout->unit),
              layout_type(layout, TYPE_SMALL, ALIGN_LEFT), text);
}

static void open_history(Ui *ui);

static void build(Ui *ui, Menu *menu)
{
    const Scores *scores = store_scores(ui->store);
    menu->title = history ? "History" : "Scores";
    menu->wide = true;
    if (!scores) {
        menu->text = "Checking your games. Each is played through only once.";
        menu->header = draw_reading;
        menu->header_units = 30;
        return;
    }
    int pages = page_count(scores);
    if (pages == 0) {
        menu->text = "Finish a game, and it will be here to watch again.";
        return;
    }

    const ScoreTable *table = chosen_table(scores);
    Item *item = menu_add(menu, ITEM_VALUE, "", pages > 1 ? step_table : NULL, pages);
    if (!table) {
        SET_TEXT(item->value, "Other games");
        SET_TEXT(item->help, "Practice, Versus, puzzles and whatever else is in no table.");
        menu_add_list(menu, scores->other_count, list_game);
        return;
    }
    title_of_table(item->value, &table->games->setup, table->games->verdict.category);
    SET_TEXT(item->help, "Table %d of %d.", chosen % pages + 1, scores->count);
    if (history) {
        menu->header = draw_progress;
        menu->header_units = 130;
    } else {
        item = items_button(menu, "History", open_history,
                            "Every game in order, and a plot of your progress.");
        SET_TEXT(item->value, table->count == 1 ? "%d game" : "%d games", table->count);
    }
    bool has_heading = !history && table->count > table->ranked;
    menu_add_list(menu, table->count + has_heading, list_game);
}

static void leave_history(Ui *ui)
{
    (void)ui;
    history = false;
}

static const Screen SCORES = {.name = "scores", .context = INPUT_MENU, .menu = build};
static const Screen HISTORY = {
    .name = "history", .context = INPUT_MENU, .menu = build, .close = leave_history};

static void open_history(Ui *ui)
{
    history = true;
    ui_push(ui, &HISTORY);
}

void scores_open(Ui *ui)
{
    chosen = 0;
    store_refresh_scores(ui->store);
    puzzle_shelf_read(&ui->shelf, ui->data_folder);
    ui_push(ui, &SCORES);
}
