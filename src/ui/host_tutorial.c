/* The lessons, each with its sentence, its target and the player's own buttons. */
#include "match/tutorial.h"
#include "ui/banner.h"
#include "ui/hud.h"
#include "ui/items.h"

static const float FAR_ENOUGH = 1.0F; /* radians of orbit */

static Tutorial tutorial;
static LessonState heard;
static CameraPose orbit_from;

static void begin_lesson(Ui *ui)
{
    Seat *player = &ui->play.seats[0];
    heard = LESSON_TRYING;
    player->xray_on = false;
    orbit_from = player->view.camera.goal;
}

static void seat(Ui *ui)
{
    Play *play = &ui->play;
    play->seat_count = 1;
    ui->settings.tutorial_offered = true;
    tutorial_begin(&tutorial, &play->match);
    seat_take_match(&play->seats[0], ui, &play->match);
    begin_lesson(ui);
}

static bool apply(Seat *player, Command command)
{
    if (tutorial_apply(&tutorial, command)) return true;
    if (tutorial.state == LESSON_TRYING && command >= COMMAND_DROP) ui_cue(player->ui, CUE_REFUSED);
    return false;
}

static void retry(Ui *ui)
{
    tutorial_retry(&tutorial);
    begin_lesson(ui);
}

static void skip(Ui *ui)
{
    tutorial_skip(&tutorial);
    begin_lesson(ui);
}

static bool take(Ui *ui, const Intent *intent)
{
    if (intent->action != ACTION_UNDO && intent->action != ACTION_REDO) return false;
    if (!intent->repeat) (intent->action == ACTION_UNDO ? retry : skip)(ui);
    return true;
}

static void pass_time(Ui *ui, int64_t micros)
{
    Seat *player = &ui->play.seats[0];
    const CameraPose *pose = &player->view.camera.goal;
    if (fabsf(remainderf(pose->yaw - orbit_from.yaw, 2 * GLM_PIf)) +
            fabsf(pose->pitch - orbit_from.pitch) >
        FAR_ENOUGH)
        tutorial_notice(&tutorial, TEACH_ORBIT);
    if (player->view.xray) tutorial_notice(&tutorial, TEACH_XRAY);

    recorded_pass_time(player->match, micros);
    if (tutorial_update(&tutorial)) begin_lesson(ui);
    if (tutorial.state != heard)
        ui_cue(ui, tutorial.state == LESSON_PASSED ? CUE_SUCCESS : CUE_REFUSED);
    heard = tutorial.state;
    player->shown = tutorial.target;
    player->points_at_maps = LESSONS[tutorial.lesson].points_at_maps;
    player->taught = 0;
    for (int i = 0; i <= tutorial.lesson; i++) player->taught |= LESSONS[i].controls;
}

static Rect draw_lesson(Ui *ui, Rect area)
{
    static const struct {
        Teach teach;
        Action first;
        int count;
        const char *label;
    } BUTTONS[] = {
        {TEACH_ORBIT, ACTION_ORBIT_LEFT, 4, "Orbit"},
        {TEACH_XRAY, ACTION_XRAY, 1, "X-ray"},
        {TEACH_HOLD, ACTION_HOLD, 1, "Hold"},
        {TEACH_SOFT_DROP, ACTION_SOFT_DROP, 1, "Lower"},
        {TEACH_TIP, ACTION_TIP_AWAY, 4, "Tip"},
        {TEACH_SPIN, ACTION_SPIN_ANTICLOCKWISE, 2, "Spin"},
        {TEACH_MOVE, ACTION_MOVE_LEFT, 4, "Move"},
        {TEACH_DROP, ACTION_HARD_DROP, 1, "Drop"},
    };
    const Lesson *lesson = &LESSONS[tutorial.lesson];
    char note[FIGURE_SIZE];
    SET_TEXT(note, "%d of %d", tutorial.lesson + 1, LESSON_COUNT);
    Banner banner = {.title = lesson->title,
                     .note = note,
                     .text = lesson->sentence,
                     .alert = tutorial.state != LESSON_TRYING};
    if (tutorial.state == LESSON_PASSED) banner.text = "Well done.";
    if (tutorial.state == LESSON_MISSED)
        banner.text = "Not quite. Match the piece's outline to the marked place, then drop.";
    for (size_t i = 0; i < sizeof BUTTONS / sizeof *BUTTONS; i++)
        if (lesson->controls & (int)BUTTONS[i].teach)
            banner_add(&banner, BUTTONS[i].first, BUTTONS[i].count, BUTTONS[i].label);
    banner_add(&banner, ACTION_UNDO, 1, "Retry");
    banner_add(&banner, ACTION_REDO, 1, "Skip");
    return banner_draw(ui, area, &banner);
}

static void draw(Ui *ui, Rect area, bool behind_menu)
{
    if (behind_menu)
        hud_draw(ui, &ui->play.seats[0], area, HUD_NONE);
    else
        hud_draw(ui, &ui->play.seats[0], draw_lesson(ui, area), HUD_LEARNER);
}

static void retry_from_pause(Ui *ui)
{
    retry(ui);
    game_open(ui, false);
}

static void skip_from_pause(Ui *ui)
{
    skip(ui);
    game_open(ui, false);
}

static void pause_items(Ui *ui, Menu *menu)
{
    (void)ui;
    items_button(menu, "Retry lesson", retry_from_pause, "");
    items_button(menu, "Skip lesson", skip_from_pause, "");
}

static void build_farewell(Ui *ui, Menu *menu)
{
    menu->title = ui->play.match.game.won ? "You are ready" : "Tutorial ended";
    menu->text =
        "If a piece puzzles you, Fit turns it to suit the place, and Hint shows a good one.";
    menu->back = title_open;
    items_mode(menu, "Play", MODE_MARATHON);
    items_mode(menu, "Practice", MODE_PRACTICE);
    items_button(menu, "Title", title_open, "");
}

const PlayHost TUTORIAL_HOST = {.seat = seat,
                                .apply = apply,
                                .take = take,
                                .pass_time = pass_time,
                                .draw = draw,
                                .pause_items = pause_items,
                                .result = build_farewell};
