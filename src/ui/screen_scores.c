/* The score tables, and the history of each, with its plot of progress. Any game can be watched. */
#include "ui/items.h"
#include "ui/plot.h"

enum { PAGE = 50, MOST_POINTS = 200 };

static int chosen; /* the table */
static int first;  /* of the games that are listed */
static bool history;

static const ScoreTable *chosen_table(Ui *ui)
{
    const Scores *scores = store_scores(ui->store);
    return scores && scores->count > 0 ? &scores->tables[chosen % scores->count] : NULL;
}

static const StoredGame *listed(const ScoreTable *table, int index)
{
    return history ? &table->history[table->count - 1 - index] : &table->ranked[index];
}

static void watch(Ui *ui, int index, int step)
{
    (void)step;
    replay_open_file(ui, listed(chosen_table(ui), index)->path);
}

static void step_table(Ui *ui, int count, int step)
{
    (void)ui;
    chosen = (chosen + step + count) % count;
    first = 0;
}

static void step_page(Ui *ui, int count, int step)
{
    (void)ui;
    int pages = (count + PAGE - 1) / PAGE;
    first = (first / PAGE + step + pages) % pages * PAGE;
}

/* Where there are more games than points, a point is the mean of its games. */
static void draw_progress(Ui *ui, Rect rect)
{
    const ScoreTable *table = chosen_table(ui);
    bool by_time = table->setup.ranking == RANK_BY_TIME;
    float values[MOST_POINTS];
    Plot plot = {.caption = by_time ? "TIME, GAME BY GAME" : "SCORE, GAME BY GAME",
                 .values = values,
                 .marked = -1};
    int per_point = (table->count + MOST_POINTS - 1) / MOST_POINTS;
    for (int start = 0; start < table->count; start += per_point) {
        double sum = 0;
        int games = 0;
        for (int i = start; i < start + per_point && i < table->count; i++) {
            const Result *result = &table->history[i].result;
            if (by_time && result->ending != ENDING_GOAL) continue;
            sum += (double)(by_time ? result->time_ms : result->score);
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

static void add_game(Menu *menu, const ScoreTable *table, int index)
{
    const StoredGame *game = listed(table, index);
    char figure[FIGURE_SIZE];
    char label[ITEM_TEXT_SIZE];
    const char *result = items_result(figure, &table->setup, &game->result);
    if (history)
        SET_TEXT(label, "%s", result);
    else
        SET_TEXT(label, "%d.   %s", index + 1, result);
    Item *item = menu_add(menu, ITEM_BUTTON, label, watch, index);
    library_date(item->value, "%d %b %Y, %H:%M", game->result.date_ms);
    SET_TEXT(item->help, "Level %d, layers %d, pieces %d, time %s. Select it to watch the replay.",
             game->result.level, game->result.layers, game->result.pieces,
             format_time(figure, game->result.time_ms, false));
}

static void open_history(Ui *ui);

static void build(Ui *ui, Menu *menu)
{
    const Scores *scores = store_scores(ui->store);
    const ScoreTable *table = scores ? chosen_table(ui) : NULL;
    menu->title = history ? "History" : "Scores";
    menu->wide = true;
    if (!table) {
        menu->text =
            scores ? "Finish a game, and it will be here to watch again." : "Reading your games…";
        return;
    }
    Item *item =
        menu_add(menu, ITEM_VALUE, "", scores->count > 1 ? step_table : NULL, scores->count);
    char title[TITLE_SIZE];
    char text[ITEM_TEXT_SIZE];
    SET_TEXT(item->value, "%.70s%s", items_describe(text, &table->setup),
             table->assisted ? " · assisted" : "");
    SET_TEXT(item->help, "Table %d of %d: %.140s.", chosen % scores->count + 1, scores->count,
             scores_title(title, table));
    if (history) {
        menu->header = draw_progress;
        menu->header_units = 130;
    } else {
        item = items_button(menu, "History", open_history,
                            "Every game in order, and a plot of your progress.");
        SET_TEXT(item->value, table->count == 1 ? "%d game" : "%d games", table->count);
    }
    if (table->count > PAGE) {
        item = menu_add(menu, ITEM_VALUE, "Games", step_page, table->count);
        SET_TEXT(item->value, "%d to %d", first + 1, int_min(first + PAGE, table->count));
    }
    for (int i = first; i < first + PAGE && i < table->count; i++) add_game(menu, table, i);
}

static void leave_history(Ui *ui)
{
    (void)ui;
    history = false;
    first = 0;
}

static const Screen SCORES = {.name = "scores", .context = INPUT_MENU, .menu = build};
static const Screen HISTORY = {
    .name = "history", .context = INPUT_MENU, .menu = build, .close = leave_history};

static void open_history(Ui *ui)
{
    history = true;
    first = 0;
    ui_push(ui, &HISTORY);
}

void scores_open(Ui *ui)
{
    chosen = first = 0;
    store_refresh_scores(ui->store);
    ui_push(ui, &SCORES);
}
