#include "ui/hud/match_hud.h"

#include "base/memory.h"
#include "match/duel.h"
#include "ui/hud/hud.h"
#include "ui/widgets/banner.h"
#include "view/draw2d.h"

/* How a mouse or a finger does what the lesson is about: the first of these that it teaches. */
static const char *lesson_gestures(int controls, bool touch)
{
    static const struct {
        int bit;
        const char *by_mouse, *by_touch;
    } WAYS[] = {
        {TEACH_ORBIT, "Drag to orbit", "Drag two fingers to orbit"},
        {TEACH_XRAY, "Click X-ray to switch it on and off", "Tap X-ray"},
        {TEACH_HOLD, "Click the Hold box", "Tap the Hold box"},
        {TEACH_FIT, "Rest on the gap, click Fit, then click the landing", "Tap the gap, then Fit"},
        {TEACH_SOFT_DROP, "Rest the pointer in the gap, then click", "Tap under the overhang"},
        {TEACH_TIP, "Pick from the tray, or right-click to tip", "Pick from the tray, or swipe"},
        {TEACH_SPIN, "Roll the wheel over the well to spin", "Pick a spin from the tray"},
        {TEACH_MOVE, "Point to move, and click to drop", "Drag to aim, then Drop"},
    };
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        if (controls & WAYS[i].bit) return touch ? WAYS[i].by_touch : WAYS[i].by_mouse;
    return "";
}

static Rect draw_banner(UiFrame *frame, Rect area, const Hud *hud)
{
    const MatchStatus *status = &hud->status;
    static const struct {
        int bit;
        LabelledActions button;
    } BUTTONS[] = {
        {TEACH_ORBIT, {"Orbit (hold)", ACTION_ORBIT_LEFT, 4}},
        {TEACH_XRAY, {"X-ray", ACTION_XRAY, 1}},
        {TEACH_HOLD, {"Hold", ACTION_HOLD, 1}},
        {TEACH_SOFT_DROP, {"Lower (hold)", ACTION_SOFT_DROP, 1}},
        {TEACH_FIT, {"Fit", ACTION_FIT, 1}},
        {TEACH_TIP, {"Tip", ACTION_TIP_AWAY, 4}},
        {TEACH_SPIN, {"Spin", ACTION_SPIN_ANTICLOCKWISE, 2}},
        {TEACH_MOVE, {"Move", ACTION_MOVE_LEFT, 4}},
        {TEACH_DROP, {"Drop", ACTION_HARD_DROP, 1}},
        {SHOW_RETRY, {"Retry", ACTION_UNDO, 1}},
        {SHOW_SKIP, {"Skip", ACTION_REDO, 1}},
        {SHOW_TO_PIECE, {"To the piece", ACTION_SWITCH, 1}},
        {SHOW_TO_CLIMBER, {"To the climber", ACTION_SWITCH, 1}},
        {SHOW_UNDO, {"Undo", ACTION_UNDO, 1}},
        {SHOW_HINT, {"Hint", ACTION_HINT, 1}},
    };
    char text[256];
    SET_TEXT(text, status->aside ? "%s %s" : "%s", status->text, status->aside);
    Banner banner = {status->title, text, status->note, .alert = status->alert};
    for (int i = 0; i < COUNT_OF(BUTTONS) && banner.button_count < MAX_BANNER_BUTTONS; i++)
        if ((status->controls & BUTTONS[i].bit) &&
            input_allows(frame->input, frame->input->last_device, BUTTONS[i].button.first))
            banner.buttons[banner.button_count++] = BUTTONS[i].button;
    if (frame->input->pointer)
        banner.gestures = lesson_gestures(status->controls, frame->input->pointer == POINTER_TOUCH);
    if (frame->input->pointer == POINTER_MOUSE && !hud->slot->aim.has_piece)
        banner.gestures = "Click the well to take the piece";
    for (int i = 0; i < banner.button_count; i++) /* a pad's button switches it instead */
        if (banner.buttons[i].first == ACTION_XRAY && frame->input->last_device == DEVICE_KEYBOARD)
            banner.buttons[i].label = "X-ray (hold)";
    return banner_draw(frame, area, &banner);
}

/* The player's name over their well, with a dot for each round to win. */
static void draw_name(const UiFrame *frame, const Hud *hud, Rect line)
{
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->still;
    float u = layout->unit;
    Rect viewport = frame->viewports[hud->player];
    TextStyle style = layout_type(layout, TYPE_BODY, ALIGN_LEFT);
    style.weight = FONT_BOLD;
    const char *name = match_view_name(hud->view, hud->player);
    style.max_width = fmaxf(line.w - 64 * u, 1);
    float width = fminf(text_width(canvas->font, style, name), style.max_width);
    Point left =
        at(fminf(viewport.x + (viewport.w - width - 46 * u) / 2, line.x + line.w - width - 56 * u),
           line.y + 26 * u);
    text_draw(canvas, left, style, name);
    for (int win = 0; win < DUEL_WINS; win++)
        draw2d_disc(canvas, at(left.x + width + (18 + 18 * (float)win) * u, left.y), 6 * u,
                    win < hud->status.wins[hud->player]
                        ? layout->theme->hint
                        : colour_faded(layout->theme->text_dim, 0.3F));
}

/* The round's clock and the rubble sent, at the end of the name's line. Returns where they begin.
 */
static float draw_round_figures(const UiFrame *frame, const Hud *hud, Rect half)
{
    const Layout *layout = &frame->layout;
    const Game *game = hud->view->match.games[hud->player];
    char time[NUMBER_TEXT_SIZE];
    char text[2 * NUMBER_TEXT_SIZE];
    SET_TEXT(text, "%s · Sent %d", format_time(time, game_time_ms(game), false), game->rubble.sent);
    Point right = at(half.x + half.w - 16 * layout->unit, half.y + 26 * layout->unit);
    return right.x - text_draw(&layout->lists->still, right,
                               layout_type(layout, TYPE_SMALL, ALIGN_RIGHT), text);
}

/* Side by side, or in a tall window one above the other. */
static void draw_two_wells(UiFrame *frame, Hud hud, Rect area, HudKind kind)
{
    DrawLists *lists = frame->layout.lists;
    float name = 42 * frame->layout.unit;
    for (hud.player = 0; hud.player < MAX_PLAYERS; hud.player++) {
        float place = (float)hud.player;
        Rect half = area.h > 1.3F * area.w
                        ? (Rect){area.x, area.y + place * area.h / 2, area.w, area.h / 2}
                        : (Rect){area.x + place * area.w / 2, area.y, area.w / 2, area.h};
        lists->still.clip = lists->live.clip =
            (Rect){rintf(half.x), rintf(half.y), floorf(half.w), floorf(half.h)};
        hud.slot = &hud.view->slots[hud.player];
        hud_draw(frame, hud, hud.view->match.games[hud.player],
                 (Rect){half.x, half.y + name, half.w, half.h - name}, kind);
        Rect line = half;
        if (kind != HUD_NONE) line.w = draw_round_figures(frame, &hud, half) - half.x;
        draw_name(frame, &hud, line);
    }
}

/* The empty well, with no piece anywhere. */
static void draw_hidden_well(UiFrame *frame, Hud hud, Rect area, HudKind kind)
{
    Game game = *hud.view->match.games[0];
    game.grid = grid_empty(game.grid.size);
    game.phase = PHASE_CLEARING;
    game.hold.shape = SHAPE_NONE;
    for (int i = 0; i < MAX_PREVIEW; i++) game.dealer.next[i] = SHAPE_NONE;
    PlayerSlot slot = *hud.slot;
    well_view_reset(&slot.view, &game);
    camera_settle(&slot.view.camera); /* its framing would tell of the stack */
    hud.slot = &slot;
    hud.hidden = true;
    hud_draw(frame, hud, &game, area, kind);
}

bool match_hud_hides_well(const MatchView *view)
{
    const Match *match = &view->match;
    return view->role == ROLE_PLAYED && mode_is_race(&match->plan.setup) && !match_ended(match) &&
           match->plan.players[0] == PERSON;
}

void match_hud_draw(UiFrame *frame, const MatchView *view, Rect area, bool behind_menu,
                    bool clock_stopped)
{
    const Match *match = &view->match;
    if (match->corners) {
        corners_hud_draw(frame, view, area, behind_menu);
        return;
    }
    Hud hud = {.view = view, .slot = &view->slots[0], .status = match_status(match)};
    HudKind kind = behind_menu || view->role == ROLE_BACKDROP ? HUD_NONE
                   : view->role == ROLE_WATCHED               ? HUD_WATCHER
                   : view->slot_count > 1                     ? HUD_RIVAL
                   : match->type->has_lessons                 ? HUD_LEARNER
                                                              : HUD_PLAYER;
    if (kind != HUD_NONE && hud.status.title) area = draw_banner(frame, area, &hud);
    if (view->slot_count > 1)
        draw_two_wells(frame, hud, area, kind);
    else if (clock_stopped && match_hud_hides_well(view))
        draw_hidden_well(frame, hud, area, kind);
    else
        hud_draw(frame, hud, match->games[0], area, kind);
}
