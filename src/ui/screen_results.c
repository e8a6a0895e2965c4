/* How the game went. */
#include "ui/items.h"
#include "ui/plot.h"

enum { MANY_GAMES = 50 }; /* fewer are checked before anyone could read that they are */

static bool cheered;

/* "New personal best", the best to beat, or why the game has no rank. Returns whether it is a best.
 */
static bool describe_rank(Ui *ui, char text[ITEM_TEXT_SIZE])
{
    const RecordedGame *match = &ui->play.match;
    const Scores *scores = store_scores(ui->store);
    const ScoreTable *table = NULL;
    const StoredGame *game =
        scores ? scores_find(scores, store_saved_path(ui->store), &table) : NULL;
    int rank = scores_rank(table, game);
    char best[FIGURE_SIZE] = "";
    if (table && table->ranked) items_result(best, &table->games->setup, &table->games->result);
    bool scored = match->game.won || match->game.scoring.score > 0;
    int done = 0;
    int total = 0;
    store_scores_progress(ui->store, &done, &total);

    text[0] = '\0';
    if (match->bot)
        snprintf(text, ITEM_TEXT_SIZE, "The bot's games are not ranked");
    else if (match->unranked || match->setup.ranking == RANK_NOT)
        snprintf(text, ITEM_TEXT_SIZE, "Not ranked");
    else if (store_saving(ui->store) == SAVE_FAILED)
        snprintf(text, ITEM_TEXT_SIZE, "Not saved yet");
    else if (!scores && total > done + MANY_GAMES)
        snprintf(text, ITEM_TEXT_SIZE, "Checking your games: %d%%", 100 * done / total);
    else if (game && !rank && game->verdict.standing != STANDING_GOAL_MISSED)
        snprintf(text, ITEM_TEXT_SIZE, "%s", STANDING_NAMES[game->verdict.standing].label);
    else if (rank == 1 && scored)
        snprintf(text, ITEM_TEXT_SIZE,
                 match->assisted ? "New assisted personal best" : "New personal best");
    else if (rank > 1)
        snprintf(text, ITEM_TEXT_SIZE,
                 match->assisted ? "No. %d of %d assisted · best %s" : "No. %d of %d · best %s",
                 rank, table->ranked, best);
    else if (*best)
        snprintf(text, ITEM_TEXT_SIZE, "Best %s", best);
    return rank == 1 && scored;
}

static void draw_row(const Layout *layout, Rect row, const char *const *labels,
                     char (*values)[FIGURE_SIZE], int count)
{
    Canvas *canvas = &layout->lists->live;
    for (int i = 0; i < count; i++) {
        float x = row.x + row.w * (float)i / 5;
        text_draw(canvas, at(x, row.y + 7 * layout->unit),
                  layout_type(layout, TYPE_CAPTION, ALIGN_LEFT), labels[i]);
        text_draw(canvas, at(x, row.y + 26 * layout->unit),
                  layout_type(layout, TYPE_BODY, ALIGN_LEFT), values[i]);
    }
}

static void draw_heights(const Layout *layout, const RecordedGame *match, Rect rect)
{
    float values[MAX_HEIGHTS + 1] = {0};
    for (int i = 0; i < match->heights.count; i++) values[i + 1] = match->heights.at[i];
    plot_draw(layout, rect,
              &(Plot){"STACK HEIGHT", "rim", values, match->heights.count + 1,
                      (float)match->game.rules.well.y, -1});
}

static void draw_summary(Ui *ui, Rect rect)
{
    bool flat = (rules_well_kind(&ui->play.match.game.rules) == WELL_FLAT);
    const char *const totals[] = {flat ? "ROWS" : "LAYERS", "LEVEL", "PIECES", "PER MIN", "TIME"};
    static const char *const CLEARS[MAX_CUBES] = {"SINGLE", "DOUBLE", "TRIPLE", "QUAD", "QUINT"};
    const Layout *layout = &ui->layout;
    const RecordedGame *match = &ui->play.match;
    const ScoreState *scoring = &match->game.scoring;
    Result result = recorded_result(match);
    float u = layout->unit;

    char values[5][FIGURE_SIZE];
    char rank[ITEM_TEXT_SIZE];
    TextStyle figure = layout_type(layout, TYPE_FIGURE, ALIGN_RIGHT);
    figure.colour = layout->theme->accent;
    text_draw(&layout->lists->live, at(rect.x + rect.w, rect.y - 32 * u), figure,
              items_result(values[0], &match->setup, &result));
    TextStyle note = layout_type(layout, TYPE_SMALL, ALIGN_RIGHT);
    bool best = describe_rank(ui, rank);
    if (best) note.colour = layout->theme->hint;
    if (best && !cheered) ui_cue(ui, CUE_SUCCESS);
    cheered |= best;
    float taken = text_draw(&layout->lists->live, at(rect.x + rect.w, rect.y - 2 * u), note, rank);
    note = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    note.max_width = rect.w - taken - 10 * u;
    text_draw(&layout->lists->live, at(rect.x, rect.y - 2 * u), note,
              items_describe(ui, rank, &match->setup));

    format_count(values[0], scoring->layers);
    format_count(values[1], scoring->level);
    format_count(values[2], scoring->pieces);
    SET_TEXT(values[3], "%.1f", stats_pieces_per_minute(scoring->pieces, result.time_ms));
    format_time(values[4], result.time_ms, false);
    draw_row(layout, (Rect){rect.x, rect.y + 22 * u, rect.w, 0}, totals, values, 5);
    for (int i = 0; i < MAX_CUBES; i++) format_count(values[i], scoring->clears[i + 1]);
    draw_row(layout, (Rect){rect.x, rect.y + 70 * u, rect.w, 0}, CLEARS, values,
             PIECE_SETS[match->game.rules.set].max_cubes);
    draw_heights(layout, match, (Rect){rect.x, rect.y + 120 * u, rect.w, rect.h - 134 * u});
}

static void build(Ui *ui, Menu *menu)
{
    if (ui->play.host->result) {
        ui->play.host->result(ui, menu);
        return;
    }
    const RecordedGame *match = &ui->play.match;
    const char *won = match->game.rules.goal.kind == GOAL_TICKS ? "Time is up" : "Finished";
    menu->title = match->game.won ? won : match->ending == ENDING_QUIT ? "Game ended" : "Game over";
    menu->back = title_open;
    menu->wide = true;
    menu->header = draw_summary;
    menu->header_units = 218;
    menu->back_label = "Title";
    items_button(menu, "Play again", play_restart, "");
    items_watch(menu);
    items_button(menu, "Scores", scores_open, "");
    items_button(menu, "Title", title_open, "");
}

static bool take(Ui *ui, const Intent *intent)
{
    if (intent->action != ACTION_PAUSE || intent->device == DEVICE_KEYBOARD ||
        ui->play.host->result)
        return false;
    play_restart(ui);
    return true;
}

static const Screen RESULTS = {.name = "over", .context = INPUT_MENU, .menu = build, .take = take};

void results_open(Ui *ui)
{
    cheered = false;
    ui->settings.tutorial_offered |=
        ui->play.match.game.scoring.layers >= 5; /* plainly not needed */
    if (ui->play.host->wind_up) ui->play.host->wind_up(ui);
    ui_push(ui, &RESULTS);
}
