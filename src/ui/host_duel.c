/* Versus on a split screen: two people, or one and the bot. */
#include "ui/hud.h"
#include "ui/items.h"
#include "view/draw2d.h"

static void start(Ui *ui, const Plan *plan)
{
    duel_start(&ui->play.duel, &plan->setup,
               plan->bot ? duel_bot_rival(plan->skill) : RIVAL_PERSON);
}

static bool resume(Ui *ui)
{
    Play *play = &ui->play;
    if (!duel_resume(&play->duel)) return false;
    play->plan.bot = play->duel.rival != RIVAL_PERSON;
    play->plan.skill = duel_rival_skill(play->duel.rival);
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

/* As the round ended, for its result. The next has begun by then, so that it is on disk. */
static struct {
    RoundOutcome outcome;
    bool decided;
    Game games[DUEL_SIDES];
} last;

static void list_players(const Play *play, int players[DUEL_SIDES])
{
    players[0] = RIVAL_FRIEND;
    players[1] = play->plan.bot ? (int)play->plan.skill : RIVAL_FRIEND;
}

static void draw_name(Ui *ui, int side, Rect half)
{
    const Layout *layout = &ui->layout;
    const Play *play = &ui->play;
    Canvas *canvas = &layout->lists->still;
    float u = layout->unit;
    TextStyle style = layout_type(layout, TYPE_BODY, ALIGN_LEFT);
    style.weight = FONT_BOLD;
    int players[DUEL_SIDES];
    list_players(play, players);
    const char *name = items_player_name(players, side);
    float width = text_width(canvas->font, style, name);
    Point left = at(half.x + (half.w - width - 46 * u) / 2, half.y + 26 * u);
    text_draw(canvas, left, style, name);
    for (int win = 0; win < DUEL_WINS; win++)
        draw2d_disc(canvas, at(left.x + width + (18 + 18 * (float)win) * u, left.y), 6 * u,
                    win < play->duel.wins[side] ? layout->theme->hint
                                                : colour_faded(layout->theme->text_dim, 0.3F));
}

/* Side by side, or in a tall window one above the other. */
static void draw(Ui *ui, Rect area, bool behind_menu)
{
    DrawLists *lists = ui->layout.lists;
    bool stacked = area.h > 1.3F * area.w;
    for (int side = 0; side < DUEL_SIDES; side++) {
        Rect half = stacked ? (Rect){area.x, area.y + (float)side * area.h / 2, area.w, area.h / 2}
                            : (Rect){area.x + (float)side * area.w / 2, area.y, area.w / 2, area.h};
        lists->still.clip = lists->live.clip = half;
        float name = 42 * ui->layout.unit;
        hud_draw(ui, &ui->play.seats[side], (Rect){half.x, half.y + name, half.w, half.h - name},
                 behind_menu ? HUD_NONE : HUD_RIVAL);
        draw_name(
            ui, side,
            (Rect){ui->play.seats[side].viewport.x, half.y, ui->play.seats[side].viewport.w, name});
    }
}

static void begin_next_round(Ui *ui)
{
    store_leave(ui->store);
    duel_next_round(&ui->play.duel);
    store_begin(ui->store, &ui->play.match);
}

static void wind_up(Ui *ui)
{
    Play *play = &ui->play;
    judge(ui);
    last.outcome = play->duel.outcome;
    last.decided = duel_winner(&play->duel) >= 0;
    if (last.outcome == ROUND_IN_PLAY || last.decided) return;
    for (int side = 0; side < DUEL_SIDES; side++) {
        last.games[side] = play->duel.sides[side].game;
        play->seats[side].game = &last.games[side];
    }
    begin_next_round(ui);
}

static void go_on(Ui *ui)
{
    if (last.decided) begin_next_round(ui);
    seat(ui);
    play_go_on(ui, true);
}

static void build_result(Ui *ui, Menu *menu)
{
    static char title[ITEM_TEXT_SIZE];
    static char text[ITEM_TEXT_SIZE];
    const int *wins = ui->play.duel.wins;
    bool given_up = last.outcome == ROUND_IN_PLAY;
    int players[DUEL_SIDES];
    list_players(&ui->play, players);
    menu->title =
        given_up ? "Match ended"
                 : items_winner(title, players,
                                last.outcome == ROUND_DRAWN ? -1 : last.outcome == ROUND_TO_SECOND);
    SET_TEXT(text, "The match %s %d – %d", last.decided || given_up ? "ends" : "stands at", wins[0],
             wins[1]);
    menu->text = text;
    menu->back = title_open;
    items_button(menu, last.decided || given_up ? "Rematch" : "Next round",
                 given_up ? play_restart : go_on, "");
    items_button(menu, "Title", title_open, "");
}

const PlayHost DUEL_HOST = {.start = start,
                            .resume = resume,
                            .seat = seat,
                            .apply = apply,
                            .pass_time = pass_time,
                            .draw = draw,
                            .ended = judge,
                            .wind_up = wind_up,
                            .result = build_result};
