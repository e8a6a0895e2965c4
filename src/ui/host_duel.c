/* Versus on a split screen: two people, or one and the bot. */
#include "ui/hud.h"
#include "ui/items.h"
#include "view/paint.h"

/* A duel's `rival` is 0 for a person, and otherwise one more than the bot's skill. */
static void start(Ui *ui, const Plan *plan)
{
    duel_start(&ui->play.duel, &plan->setup, plan->bot ? (int)plan->skill + 1 : 0);
}

static bool resume(Ui *ui)
{
    Play *play = &ui->play;
    if (!duel_resume(&play->duel)) return false;
    play->plan.bot = play->duel.rival > 0;
    play->plan.skill = (Skill)int_clamp(play->duel.rival - 1, 0, SKILL_BEST);
    return true;
}

static void seat(Ui *ui)
{
    Play *play = &ui->play;
    bool had_devices = play->devices_apart;
    play->seat_count = DUEL_SIDES;
    play->devices_apart = !play->plan.bot;
    for (int side = 0; side < DUEL_SIDES; side++) {
        Seat *player = &play->seats[side];
        seat_take_match(player, ui, &play->duel.sides[side]);
        player->pan = side ? 0.6F : -0.6F;
        player->quiet = side && play->plan.bot;
        if (play->devices_apart && !had_devices) player->device = DEVICE_NOBODY;
    }
    if (play->plan.bot) play->duel.sources[1] = seat_give_to_bot(&play->seats[1], play->plan.skill);
}

static bool apply(Seat *player, Command command)
{
    Play *play = &player->ui->play;
    return duel_apply(&play->duel, (int)(player - play->seats), command);
}

static void pass_time(Ui *ui, int64_t micros)
{
    duel_pass_time(&ui->play.duel, micros);
}

/* A drop can end the first well between two ticks, and only a tick judges the round. */
static void judge(Ui *ui)
{
    if (ui->play.match.game.phase == PHASE_OVER) duel_tick(&ui->play.duel);
}

static const char *name_of(const Play *play, int side)
{
    if (play->plan.bot) return side ? items_bot_name(play->plan.skill) : "You";
    return side ? "Player 2" : "Player 1";
}

static void draw_name(Ui *ui, int side, Rect half)
{
    const Layout *layout = &ui->layout;
    const Play *play = &ui->play;
    Canvas *canvas = &layout->scene->still;
    float u = layout->unit;
    TextStyle style = layout_type(layout, TYPE_BODY, ALIGN_LEFT);
    style.weight = FONT_BOLD;
    float width = text_width(canvas->font, style, name_of(play, side));
    Point left = at(half.x + (half.w - width - 46 * u) / 2, half.y + 26 * u);
    text_draw(canvas, left, style, name_of(play, side));
    for (int win = 0; win < DUEL_WINS; win++)
        paint_disc(canvas, at(left.x + width + (18 + 18 * (float)win) * u, left.y), 6 * u,
                   win < play->duel.wins[side] ? layout->theme->hint
                                               : colour_faded(layout->theme->text_dim, 0.3F));
}

/* Side by side, or in a tall window one above the other. */
static void draw(Ui *ui, Rect area, bool behind_menu)
{
    Scene *scene = ui->layout.scene;
    bool stacked = area.h > 1.3F * area.w;
    for (int side = 0; side < DUEL_SIDES; side++) {
        Rect half = stacked ? (Rect){area.x, area.y + (float)side * area.h / 2, area.w, area.h / 2}
                            : (Rect){area.x + (float)side * area.w / 2, area.y, area.w / 2, area.h};
        scene->still.clip = scene->live.clip = half;
        float name = 42 * ui->layout.unit;
        hud_draw(ui, &ui->play.seats[side], (Rect){half.x, half.y + name, half.w, half.h - name},
                 behind_menu ? HUD_NONE : HUD_RIVAL);
        draw_name(
            ui, side,
            (Rect){ui->play.seats[side].viewport.x, half.y, ui->play.seats[side].viewport.w, name});
    }
}

static void next_round(Ui *ui)
{
    Play *play = &ui->play;
    store_leave(ui->store);
    duel_next_round(&play->duel);
    store_begin(ui->store, &play->match);
    seat(ui);
    play_go_on(ui, true);
}

/* Between rounds, the next is begun so that there is something to continue. */
static void leave(Ui *ui)
{
    if (duel_winner(&ui->play.duel) < 0 && ui->play.match.ending != ENDING_QUIT) next_round(ui);
    title_open(ui);
}

static void build_result(Ui *ui, Menu *menu)
{
    static char title[ITEM_TEXT_SIZE];
    static char text[ITEM_TEXT_SIZE];
    const Play *play = &ui->play;
    const Duel *duel = &play->duel;
    bool decided = duel_winner(duel) >= 0;
    int side = duel->outcome == ROUND_TO_SECOND;
    if (duel->outcome == ROUND_IN_PLAY)
        SET_TEXT(title, "Match ended");
    else if (duel->outcome == ROUND_DRAWN)
        SET_TEXT(title, "A draw");
    else
        SET_TEXT(title, "%s win%s", name_of(play, side), play->plan.bot && side == 0 ? "" : "s");
    SET_TEXT(text, "%s %d – %d", decided ? "The match ends" : "The match stands at", duel->wins[0],
             duel->wins[1]);
    menu->title = title;
    menu->text = text;
    menu->back = leave;
    if (duel->outcome == ROUND_IN_PLAY)
        items_button(menu, "Rematch", play_restart, "");
    else
        items_button(menu, decided ? "Rematch" : "Next round", next_round, "");
    items_button(menu, "Title", leave, "");
}

static const Screen RESULT = {.name = "over", .context = INPUT_MENU, .menu = build_result};

static void show_result(Ui *ui)
{
    ui_push(ui, &RESULT);
}

const PlayHost DUEL_HOST = {.start = start,
                            .resume = resume,
                            .seat = seat,
                            .apply = apply,
                            .pass_time = pass_time,
                            .draw = draw,
                            .ended = judge,
                            .show_result = show_result};
