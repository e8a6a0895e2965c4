#include "platform/clock.h"
#include "ui/ui.h"

_Static_assert(offsetof(Duel, sides) == 0, "Play's union relies on it");

static const PlayHost *host_of(const Setup *setup)
{
    if (rules_are_puzzle(&setup->rules)) return &PUZZLE_HOST;
    Mode mode = mode_named(setup->mode);
    Host host = mode == MODE_COUNT ? HOST_MATCH : MODES[mode].host;
    return host == HOST_TUTORIAL ? &TUTORIAL_HOST : host == HOST_DUEL ? &DUEL_HOST : &SOLO_HOST;
}

Plan play_plan(const Ui *ui, Mode mode)
{
    Rules rules = settings_rules(&ui->settings);
    return (Plan){.setup = mode_setup(mode, &rules, clock_seed(), library_now_ms())};
}

/* The seats stay, so that a restart keeps each camera and device. */
static void put_away(Ui *ui)
{
    store_leave(ui->store);
    duel_free(&ui->play.duel);
    ui->play.duel = (Duel){0};
}

void play_leave(Ui *ui)
{
    put_away(ui);
    for (int i = 0; i < DUEL_SIDES; i++) seat_free(&ui->play.seats[i]);
    ui->play.seat_count = 0;
    ui->play.devices_apart = false;
    ui_use_controls(ui, CONTROLS_WELL);
}

Seat *play_empty_seat(Ui *ui)
{
    Play *play = &ui->play;
    for (int i = 0; i < play->seat_count && play->devices_apart; i++)
        if (play->seats[i].device == DEVICE_NOBODY) return &play->seats[i];
    return NULL;
}

void play_go_on(Ui *ui, bool count_in)
{
    if (play_empty_seat(ui))
        join_open(ui);
    else
        game_open(ui, count_in);
}

static void take_seats(Ui *ui, bool count_in)
{
    Play *play = &ui->play;
    play->host->seat(ui);
    ui_use_controls(ui,
                    well_is_flat(play->match.game.rules.well) ? CONTROLS_CLASSIC : CONTROLS_WELL);
    play_go_on(ui, count_in);
}

void play_start(Ui *ui, const Plan *plan)
{
    Play *play = &ui->play;
    put_away(ui);
    play->plan = *plan;
    play->host = host_of(&plan->setup);
    if (play->host->start)
        play->host->start(ui, plan);
    else
        match_start(&play->match, &plan->setup);
    play->match.bot = plan->bot && play->host != &DUEL_HOST;
    store_begin(ui->store, &play->match);
    take_seats(ui, false);
}

void play_restart(Ui *ui)
{
    Plan plan = ui->play.plan;
    Mode mode = mode_named(plan.setup.mode);
    bool seed_is_free = mode == MODE_COUNT || (MODES[mode].choices & CHOICE_SEED);
    if (seed_is_free && !plan.same_seed) plan.setup.seed = clock_seed();
    play_start(ui, &plan);
}

bool play_continue(Ui *ui, const char *path)
{
    Play *play = &ui->play;
    play_leave(ui);
    if (!store_continue(ui->store, path, &play->match)) return false;
    play->plan = (Plan){.setup = play->match.setup};
    play->host = host_of(&play->match.setup);
    if (play->host->resume && !play->host->resume(ui)) {
        play_leave(ui);
        return false;
    }
    take_seats(ui, true);
    return true;
}

/* One well plays on alone, whatever it was part of. */
bool play_on_from(Ui *ui, const Playback *playback)
{
    Play *play = &ui->play;
    if (playback->reel.game.phase == PHASE_OVER) return false;
    play_leave(ui);
    playback_play_on(playback, &play->match);
    play->plan = (Plan){.setup = play->match.setup};
    play->host = host_of(&play->match.setup);
    if (play->host == &DUEL_HOST)
        play->host = &SOLO_HOST;
    else
        store_begin(ui->store, &play->match);
    take_seats(ui, true);
    return true;
}

void play_lose_pad(Ui *ui, Device pad)
{
    Play *play = &ui->play;
    for (Seat *seat = play->seats; seat < play->seats + play->seat_count; seat++) {
        if (seat->device != pad || seat->match->bot) continue;
        seat->device = DEVICE_NOBODY;
        seat->lost_pad = true;
        if (match_ended(seat->match)) continue;
        ui_tell(ui, "The gamepad was unplugged. Plug it in again, or go on with something else.");
        if (ui_screen(ui)->interrupt) ui_screen(ui)->interrupt(ui);
    }
}

void play_offer_pad(Ui *ui, Device pad)
{
    Seat *seat = play_empty_seat(ui);
    if (seat && seat->lost_pad) seat->device = pad;
}

static void pass_time(Ui *ui, int64_t micros)
{
    for (int i = 0; i < ui->play.seat_count; i++) seat_pass_time(&ui->play.seats[i], micros);
}

static void draw(Ui *ui, Rect area, bool behind_menu)
{
    const PlayHost *host = ui->play.host;
    for (Seat *seat = ui->play.seats; seat < ui->play.seats + ui->play.seat_count; seat++) {
        Cells before = seat->stage.hint;
        (host->think ? host->think : seat_think)(seat);
        if (!cells_equal(&before, &seat->stage.hint)) ui_trace(ui, seat, NULL, true);
    }
    host->draw(ui, area, behind_menu);
}

static Seat *seat_of(Ui *ui, Device device)
{
    Play *play = &ui->play;
    if (!play->devices_apart || device == DEVICE_ANY) return &play->seats[0];
    for (int i = 0; i < play->seat_count; i++)
        if (play->seats[i].device == device) return &play->seats[i];
    return NULL;
}

const Scenery PLAY_SCENERY = {pass_time, draw, seat_of};
