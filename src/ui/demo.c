#include "ui/demo.h"

#include "platform/os/clock.h"
#include "ui/hud.h"

enum { MOST_PIECES = 400, HEAD_START_TICKS = 2500 };

static RecordedGame match;
static Seat seat;
static Skill skill;

/* The best bot keeps the well nearly empty, which is dull to watch, so it takes turns with a poor
 * one. */
static void choose_skill(bool afresh)
{
    int height = grid_stack_height(&match.game.grid);
    int rim = match.game.rules.well.y;
    Skill wanted = height >= rim / 2             ? SKILL_BEST
                   : height <= rim / 4 || afresh ? SKILL_EASY
                                                 : skill;
    if (wanted != skill || afresh) match.source = seat_give_to_bot(&seat, wanted);
    skill = wanted;
}

/* It opens on a well with something in it. */
static void start(Ui *ui, Rules rules)
{
    rules.start_level = 0;
    rules.goal = (Goal){GOAL_NONE, 0};
    rules.undo = false;
    recorded_free(&match);
    recorded_init(&match, &rules, clock_seed());
    seat_take_match(&seat, ui, &match);
    seat.quiet = true;
    choose_skill(true);
    for (int i = 0;
         i < HEAD_START_TICKS &&
         match.game.scoring.pieces <
             (rules.rubble.start_layers ? 0 : int_max(rules.well.x * rules.well.z / 2, 9));
         i++)
        recorded_tick(&match);
    well_view_reset(&seat.view, &match.game);
}

void demo_show(Ui *ui, const Rules *rules)
{
    const Rules *now = &match.game.rules;
    if (!seat.match || !cell_equal(now->well, rules->well) || now->set != rules->set ||
        now->rubble.start_layers != rules->rubble.start_layers)
        start(ui, *rules);
}

void demo_stop(Ui *ui)
{
    (void)ui;
    seat_free(&seat);
    recorded_free(&match);
}

/* It rests while the window is in the background, so that the game can sleep. */
static void pass_time(Ui *ui, int64_t micros)
{
    if (recorded_ended(&match) || match.game.scoring.pieces >= MOST_PIECES)
        start(ui, match.game.rules);
    choose_skill(false);
    if (!ui->input.unfocused) recorded_pass_time(&match, micros);
}

static void draw(Ui *ui, Rect area, bool behind_menu)
{
    (void)behind_menu;
    hud_draw(ui, &seat, area, HUD_NONE);
}

const Scenery DEMO_SCENERY = {draw, &seat, pass_time};
