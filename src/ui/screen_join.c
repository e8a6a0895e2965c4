/* Two people choose their devices, each by pressing a button. */
#include "ui/ui.h"
#include "view/draw2d.h"

/* Before a pad has joined, its east button is as good as any other. */
static bool take(Ui *ui, const Intent *intent)
{
    bool pressed = intent->action == ACTION_CAPTURED;
    bool has_joined = ui_seat(ui, intent->device);
    bool leaves = intent->device == DEVICE_KEYBOARD ? intent->control == KEY_ESCAPE
                                                    : has_joined && intent->control == PAD_EAST;
    Seat *seat = play_empty_seat(ui);
    if (intent->action == ACTION_MENU_BACK || (pressed && leaves)) {
        title_open(ui);
    } else if (pressed && seat && !has_joined) {
        seat->device = intent->device;
        ui_cue(ui, CUE_MENU_ACCEPT);
        ui_trace(ui, seat, NULL, true);
    }
    return pressed || intent->action == ACTION_MENU_BACK;
}

static void pass_time(Ui *ui, int64_t micros)
{
    (void)micros;
    if (!play_empty_seat(ui)) game_open(ui, true);
}

static void draw(Ui *ui)
{
    const Layout *layout = &ui->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    for (const Seat *seat = ui->play.seats; seat < ui->play.seats + DUEL_SIDES; seat++) {
        bool ready = seat->device != DEVICE_NOBODY;
        Point centre = at(seat->viewport.x + seat->viewport.w / 2,
                          seat->viewport.y + 0.45F * seat->viewport.h);
        Rect card = {centre.x - 112 * u, centre.y - 40 * u, 224 * u, 80 * u};
        draw2d_round_rect(canvas, rect_inset(card, -2 * u), 14 * u,
                          seat == play_empty_seat(ui) ? layout->theme->accent
                                                      : layout->theme->plinth);
        layout_card(layout, canvas, card, 1);
        TextStyle style = layout_type(layout, TYPE_BODY, ALIGN_CENTRE);
        text_draw(canvas, at(centre.x, centre.y - 15 * u), style,
                  ready ? "Ready" : "Press a button to join");
        if (!ready) {
            text_draw(canvas, at(centre.x, centre.y + 16 * u),
                      layout_type(layout, TYPE_SMALL, ALIGN_CENTRE), "on a pad or the keyboard");
            continue;
        }
        Prompts prompts = ui_prompts(ui, seat->device);
        float width = prompt_labelled(&prompts, NULL, centre, ACTION_MENU_BACK, 1, "Leave");
        prompt_labelled(&prompts, canvas, at(centre.x - width / 2, centre.y + 16 * u),
                        ACTION_MENU_BACK, 1, "Leave");
    }
    layout_card(
        layout, canvas,
        (Rect){layout->window.w / 2 - 48 * u, 0.7F * layout->window.h - 19 * u, 112 * u, 38 * u},
        1);
    menu_draw_button(ui, at(layout->window.w / 2 - 30 * u, 0.7F * layout->window.h),
                     ACTION_MENU_BACK, "Back");
}

static const Screen JOIN = {.name = "join",
                            .context = INPUT_CAPTURE,
                            .scenery = &PLAY_SCENERY,
                            .take = take,
                            .pass_time = pass_time,
                            .draw = draw};

void join_open(Ui *ui)
{
    ui_set_root(ui, &JOIN);
}
