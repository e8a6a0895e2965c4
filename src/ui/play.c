#include "platform/clock.h"
#include "ui/hud.h"

void play_leave(Ui *ui)
{
    store_leave(ui->store);
    seat_free(&ui->play.seat);
    match_free(&ui->play.match);
}

/* The camera is kept from one game to the next. */
static void put_away(Ui *ui)
{
    store_leave(ui->store);
    match_free(&ui->play.match);
}

void play_start(Ui *ui, const Plan *plan)
{
    Play *play = &ui->play;
    put_away(ui);
    play->plan = *plan;
    match_start(&play->match, &plan->setup);
    seat_take_match(&play->seat, ui, &play->match);
    if (plan->bot) seat_give_to_bot(&play->seat, plan->skill);
    store_begin(ui->store, &play->match);
    game_open(ui, false);
}

void play_restart(Ui *ui)
{
    Plan plan = ui->play.plan;
    if (!plan.same_seed) plan.setup.seed = clock_seed();
    play_start(ui, &plan);
}

static void take_up(Ui *ui)
{
    Play *play = &ui->play;
    play->plan = (Plan){.setup = play->match.setup};
    seat_take_match(&play->seat, ui, &play->match);
    game_open(ui, true);
}

bool play_continue(Ui *ui, const char *path)
{
    put_away(ui);
    if (!store_continue(ui->store, path, &ui->play.match)) return false;
    take_up(ui);
    return true;
}

bool play_on_from(Ui *ui, const Playback *playback)
{
    if (playback->reel.game.phase == PHASE_OVER) return false;
    put_away(ui);
    playback_play_on(playback, &ui->play.match);
    store_begin(ui->store, &ui->play.match);
    take_up(ui);
    return true;
}

void play_lose_pad(Ui *ui, Device pad)
{
    Seat *seat = &ui->play.seat;
    if (!seat->match || seat->device != pad || match_ended(seat->match)) return;
    seat->device = DEVICE_KEYBOARD;
    ui_tell(ui, "The gamepad was unplugged. Plug it in again, or go on by keyboard.");
    if (ui_screen(ui)->interrupt) ui_screen(ui)->interrupt(ui);
}

static void pass_time(Ui *ui, int64_t micros)
{
    seat_pass_time(&ui->play.seat, micros);
}

static void draw(Ui *ui, Rect area, bool behind_menu)
{
    seat_think(&ui->play.seat);
    hud_draw(ui, &ui->play.seat, area, behind_menu ? HUD_NONE : HUD_PLAYER);
}

static Seat *seat_of(Ui *ui, Device device)
{
    (void)device;
    return &ui->play.seat;
}

const Scenery PLAY_SCENERY = {pass_time, draw, seat_of};
