#include "platform/os/clock.h"
#include "ui/ui.h"

_Static_assert(offsetof(Duel, sides) == 0, "Play's union relies on it");

static const PlayHost *host_of(const Plan *plan)
{
    if (rules_are_puzzle(&plan->setup.rules)) return &PUZZLE_HOST;
    Mode mode = mode_named(plan->setup.mode);
    Host host = mode == MODE_COUNT ? HOST_MATCH : MODES[mode].host;
    if (host == HOST_DUEL && !plan->alone) return &DUEL_HOST;
    return host == HOST_TUTORIAL ? &TUTORIAL_HOST : &SOLO_HOST;
}

Plan play_plan(const Ui *ui, Mode mode)
{
    Rules rules = settings_rules(&ui->settings);
    return (Plan){.setup = mode_setup(mode, &rules, clock_seed(), clock_now_ms())};
}

/* The seats stay, so that a restart keeps each camera and device. */
static void put_away(Ui *ui)
{
    if (ui->play.seat_count > 0 && ui->play.host->wind_up) ui->play.host->wind_up(ui);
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

bool play_is_hidden(const Ui *ui)
{
    const RecordedGame *match = &ui->play.match;
    return ui->depth > 1 && mode_is_race(&match->setup) && !recorded_ended(match) && !match->bot;
}

void play_go_on(Ui *ui, bool count_in)
{
    const char *recorded = store_recorded(ui->store);
    if (recorded && !ui->play.told_of_recording)
        ui_problem(ui, "The recording is complete: %s holds the first game, and not this one.",
                   recorded);
    ui->play.told_of_recording = recorded;

    if (play_empty_seat(ui))
        join_open(ui);
    else
        game_open(ui, count_in);
}

static void take_seats(Ui *ui, bool count_in)
{
    Play *play = &ui->play;
    play->host->seat(ui);
    ui_use_controls(ui, (rules_well_kind(&play->match.game.rules) == WELL_FLAT) ? CONTROLS_CLASSIC
                                                                                : CONTROLS_WELL);
    play_go_on(ui, count_in);
}

void play_start(Ui *ui, const Plan *plan)
{
    Play *play = &ui->play;
    if (play->host == host_of(plan))
        put_away(ui);
    else
        play_leave(ui);
    play->plan = *plan;
    play->host = host_of(plan);
    if (play->host->start)
        play->host->start(ui, plan);
    else
        recorded_start(&play->match, &plan->setup);
    play->match.bot = plan->bot && play->host != &DUEL_HOST;
    play->match.unranked |= plan->alone;
    play->match.assisted |= plan->assisted;
    store_begin(ui->store, &play->match);
    take_seats(ui, false);
}

void play_restart(Ui *ui)
{
    Plan plan = ui->play.plan;
    if (plan.setup.day)
        plan = play_plan(ui, MODE_DAILY); /* the date may have changed */
    else if (!plan.same_seed)
        plan.setup.seed = clock_seed();
    plan.bot = ui->play.plan.bot;
    plan.skill = ui->play.plan.skill;
    /* A hint for these pieces is still known. A puzzle, though, may be solved again without. */
    plan.assisted =
        plan.same_seed && ui->play.match.assisted && !rules_are_puzzle(&plan.setup.rules);
    play_start(ui, &plan);
}

/* The match has just been resumed. */
static bool take_up(Ui *ui)
{
    Play *play = &ui->play;
    const Setup *setup = &play->match.setup;
    play->plan = (Plan){.setup = *setup,
                        .alone = play->match.unranked && setup->rules.rubble.most_at_once > 0};
    play->host = host_of(&play->plan);
    if (play->host->resume && !play->host->resume(ui)) {
        play_leave(ui);
        return false;
    }
    take_seats(ui, true);
    return true;
}

bool play_continue(Ui *ui, const char *path)
{
    play_leave(ui);
    return store_continue(ui->store, path, &ui->play.match) && take_up(ui);
}

bool play_on_from(Ui *ui, const Playback *playback)
{
    if (playback->cursor.game.phase == PHASE_OVER) return false;
    play_leave(ui);
    playback_play_on(playback, &ui->play.match);
    store_begin(ui->store, &ui->play.match);
    return take_up(ui);
}

void play_lose_pad(Ui *ui, Device pad)
{
    /* A well that is only being watched may have the game in play beneath it. */
    Seat *shown = ui_seat(ui, pad);
    Seat *seat = shown && shown->corners ? shown : play_seat(ui, pad);
    if (!seat || !seat->ui || seat->device != pad || (seat->match && seat->match->bot)) return;
    seat->device = DEVICE_NOBODY;
    seat->lost_pad = true;
    if (seat->match && recorded_ended(seat->match)) return;
    ui_tell(ui, "The gamepad was unplugged. Plug it in again, or go on with something else.");
    if (ui_screen(ui)->interrupt) ui_screen(ui)->interrupt(ui);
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
        Cells before = seat->view.hint;
        (host->think ? host->think : seat_think)(seat);
        if (!cells_equal(&before, &seat->view.hint)) ui_trace(ui, seat, NULL, true);
    }
    host->draw(ui, area, behind_menu);
}

Seat *play_seat(Ui *ui, Device device)
{
    Play *play = &ui->play;
    if (!play->devices_apart || device == DEVICE_ANY) return &play->seats[0];
    for (int i = 0; i < play->seat_count; i++)
        if (play->seats[i].device == device) return &play->seats[i];
    return NULL;
}

const Scenery PLAY_SCENERY = {.draw = draw, .pass_time = pass_time};
