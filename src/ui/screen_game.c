/* The game itself, and the count-in before it goes on. */
#include "ui/ui.h"
#include "view/draw2d.h"

enum { COUNT_FROM = 3, COUNT_MICROS = 330000 };

static int64_t since_ending;
static int64_t count_left;

static void interrupt_game(Ui *ui)
{
    if (!recorded_ended(&ui->play.match) && !ui->play.match.bot) pause_open(ui);
}

static bool take(Ui *ui, const Intent *intent)
{
    const PlayHost *host = ui->play.host;
    if (intent->action == ACTION_PAUSE) {
        if (!recorded_ended(&ui->play.match)) pause_open(ui);
        return true;
    }
    if (intent->action >= ACTION_ORBIT_LEFT) return false;
    if (recorded_ended(&ui->play.match)) ui->last_idle_press = ui->now;
    Seat *seat = ui_seat(ui, intent->device);
    if (seat && !(host->take && host->take(ui, intent))) seat_act(seat, intent);
    return true;
}

/* The results wait for the disk, and for the ending to be seen. */
static void pass_time(Ui *ui, int64_t micros)
{
    RecordedGame *match = &ui->play.match;
    if (!recorded_ended(match)) {
        since_ending = 0;
        if (ui->play.host->pass_time)
            ui->play.host->pass_time(ui, micros);
        else
            recorded_pass_time(match, micros);
        return;
    }
    store_sync(ui->store);
    if (since_ending == 0 && ui->play.host->ended) ui->play.host->ended(ui);
    since_ending += micros;
    bool waited = since_ending >= RESULTS_AFTER_MICROS || match->ending == ENDING_QUIT;
    if (waited && store_saving(ui->store) != SAVE_PENDING) results_open(ui);
}

static const Screen GAME = {
    .name = "game",
    .context = INPUT_PLAY,
    .running = true,
    .scenery = &PLAY_SCENERY,
    .take = take,
    .pass_time = pass_time,
    .interrupt = interrupt_game,
};

static int count_shown(void)
{
    return (int)((count_left + COUNT_MICROS - 1) / COUNT_MICROS);
}

static bool take_in_count(Ui *ui, const Intent *intent)
{
    if (intent->action == ACTION_PAUSE) pause_open(ui);
    return intent->action == ACTION_PAUSE;
}

static void count_down(Ui *ui, int64_t micros)
{
    int before = count_shown();
    count_left -= micros;
    if (count_left <= 0)
        ui_pop(ui);
    else if (count_shown() != before)
        cues_add(&ui->cues, (Cue){CUE_COUNT_IN, 0, count_shown()});
}

static void draw_count(Ui *ui)
{
    const Layout *layout = &ui->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    Point centre = at(layout->window.w / 2, 0.4F * layout->window.h);
    char number[FIGURE_SIZE];
    float left = (float)count_left / (COUNT_FROM * COUNT_MICROS);
    draw2d_disc(canvas, centre, 46 * u, colour_faded(layout->theme->sky_top, 0.8F));
    draw2d_arc(canvas, centre, 44 * u, (0.75F - left) * 2 * GLM_PIf, 1.5F * GLM_PIf, 4 * u,
               layout->theme->accent);
    text_draw(canvas, centre, layout_type(layout, TYPE_LOGO, ALIGN_CENTRE),
              format_count(number, count_shown()));
}

static const Screen COUNT_IN = {
    .name = "count-in",
    .context = INPUT_PLAY,
    .running = true,
    .take = take_in_count,
    .pass_time = count_down,
    .draw = draw_count,
    .interrupt = pause_open,
};

void count_in_open(Ui *ui)
{
    if (play_empty_seat(ui)) {
        join_open(ui);
        return;
    }
    count_left = COUNT_FROM * COUNT_MICROS;
    cues_add(&ui->cues, (Cue){CUE_COUNT_IN, 0, COUNT_FROM});
    if (ui->depth > 1)
        ui_replace(ui, &COUNT_IN);
    else
        ui_push(ui, &COUNT_IN);
}

void game_open(Ui *ui, bool count_in)
{
    since_ending = 0;
    ui_close_all(ui);
    (count_in ? ui_push_unseen : ui_push)(ui, &GAME);
    if (count_in) count_in_open(ui);
}
