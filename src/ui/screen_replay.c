/* The replay viewer. */
#include "ui/hud.h"
#include "ui/items.h"
#include "view/draw2d.h"

enum { SKIP_TICKS = 10 * TICKS_PER_SECOND, NORMAL_SPEED = 2 };

static const double SPEEDS[] = {0.25, 0.5, 1, 2, 4, 8};
static const float BAR_UNITS = 84;

static Playback playback;
static Seat seat;
static int speed;
static bool paused, is_open, scrubbing;
static Rect seek_bar;

static void jumped(Ui *ui)
{
    well_view_reset(&seat.view, seat.game);
    ui_trace(ui, &seat, NULL, true);
}

static void seek_to_pointer(Ui *ui, float x)
{
    playback_seek(&playback, (int64_t)((double)playback.length *
                                       progress(x, seek_bar.x, seek_bar.x + seek_bar.w)));
    jumped(ui);
}

static void play_or_pause(Ui *ui)
{
    paused = !paused && !playback_at_end(&playback);
    if (!playback_at_end(&playback)) return;
    playback_seek(&playback, 0);
    jumped(ui);
}

static bool take(Ui *ui, const Intent *intent)
{
    Action action = intent->action;
    if (action == ACTION_CLICK) scrubbing = rect_contains(seek_bar, intent->x, intent->y);
    switch (action) {
    case ACTION_CLICK:
    case ACTION_DRAG:
        if (scrubbing) seek_to_pointer(ui, intent->x);
        return scrubbing;
    case ACTION_PAUSE:
    case ACTION_MENU_ACCEPT: play_or_pause(ui); break;
    case ACTION_MENU_UP: speed = int_min(speed + 1, sizeof SPEEDS / sizeof *SPEEDS - 1); break;
    case ACTION_MENU_DOWN: speed = int_max(speed - 1, 0); break;
    case ACTION_MENU_LEFT:
    case ACTION_MENU_RIGHT:
        paused = true;
        playback_step(&playback, action == ACTION_MENU_LEFT ? -1 : 1);
        jumped(ui);
        break;
    case ACTION_MENU_PREVIOUS:
    case ACTION_MENU_NEXT:
        playback_seek(&playback,
                      playback.now + (action == ACTION_MENU_NEXT ? SKIP_TICKS : -SKIP_TICKS));
        jumped(ui);
        break;
    case ACTION_MENU_CLEAR:
        if (!play_on_from(ui, &playback))
            ui_tell(ui, "The game is over here. Step back, and play on from there.");
        break;
    case ACTION_MENU_BACK:
        if (ui->depth == 1)
            title_open(ui);
        else
            ui_pop(ui);
        break;
    default: return false;
    }
    return true;
}

static void draw_seek_bar(Ui *ui, Rect row)
{
    const Layout *layout = &ui->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    char now[FIGURE_SIZE];
    char length[FIGURE_SIZE];
    char text[ITEM_TEXT_SIZE];
    TextStyle style = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    style.colour = layout->theme->text;
    float y = row.y + row.h / 2;
    SET_TEXT(text, "%s / %s", format_time(now, playback.now * 1000 / TICKS_PER_SECOND, false),
             format_time(length, playback.length * 1000 / TICKS_PER_SECOND, false));
    text_draw(canvas, at(row.x, y), style, text);
    float left = 2 * text_width(canvas->font, style, length) + 30 * u;
    style.align = ALIGN_RIGHT;
    SET_TEXT(text, "%g×", SPEEDS[speed]);
    text_draw(canvas, at(row.x + row.w, y), style, text);

    seek_bar = (Rect){row.x + left, row.y, row.w - left - 56 * u, row.h};
    float per_tick = seek_bar.w / fmaxf((float)playback.length, 1);
    layout_bar(layout, canvas, (Rect){seek_bar.x, y, seek_bar.w, 0},
               (float)playback.now * per_tick / seek_bar.w);
    float last_x = -1;
    for (const Clear *clear = playback.clears; clear < playback.clears + playback.clear_count;
         clear++) {
        float x = rintf(seek_bar.x + (float)clear->tick * per_tick);
        float height = (3 + 2.5F * (float)int_min(clear->layers, 4)) * u;
        if (x != last_x || clear->layers > 1)
            draw2d_rect(canvas, (Rect){x - u, y - 3 * u - height, 2 * u, height},
                        layout->theme->hint);
        last_x = x;
    }
    draw2d_disc(canvas, at(seek_bar.x + (float)playback.now * per_tick, y + 1.5F * u), 6.5F * u,
                layout->theme->text);
    hotspots_add(&ui->hotspots, (Hotspot){seek_bar, ACTION_CLICK, -1, 0});
}

static void draw_controls(Ui *ui)
{
    const Layout *layout = &ui->layout;
    float u = layout->unit;
    float width = fminf(layout->content.w - 20 * u, 900 * u);
    Rect card = {(layout->window.w - width) / 2, layout->window.h - BAR_UNITS * u, width,
                 (BAR_UNITS - 10) * u};
    layout_card(layout, &layout->lists->live, card, 0.9F);
    draw_seek_bar(ui, (Rect){card.x + 16 * u, card.y + 6 * u, card.w - 32 * u, 32 * u});

    Point left = at(card.x + 16 * u, card.y + 54 * u);
    bool stopped = paused || playback_at_end(&playback);
    menu_draw_button(ui, left, ACTION_MENU_ACCEPT, stopped ? "Play" : "Pause");
    left.x += 112 * u;
    left.x += menu_draw_button(ui, left, ACTION_MENU_LEFT, "") - 22 * u;
    left.x += menu_draw_button(ui, left, ACTION_MENU_RIGHT, "Piece");
    left.x += menu_draw_button(ui, left, ACTION_MENU_DOWN, "") - 22 * u;
    left.x += menu_draw_button(ui, left, ACTION_MENU_UP, "Speed");
    if (card.w > 800 * u) {
        left.x += menu_draw_button(ui, left, ACTION_MENU_PREVIOUS, "") - 22 * u;
        left.x += menu_draw_button(ui, left, ACTION_MENU_NEXT, "10 s");
    }
    left.x += menu_draw_button(ui, left, ACTION_MENU_CLEAR, "Play on from here");
    menu_draw_button(ui, left, ACTION_MENU_BACK, "Back");
}

static void advance(Ui *ui, int64_t micros)
{
    (void)ui;
    if (!paused) playback_advance(&playback, micros, SPEEDS[speed]);
}

static void draw(Ui *ui, Rect area, bool behind_menu)
{
    area.h -= (BAR_UNITS - 8) * ui->layout.unit;
    hud_draw(ui, &seat, area, behind_menu ? HUD_NONE : HUD_WATCHER);
}

static void close_viewer(Ui *ui)
{
    (void)ui;
    playback_free(&playback);
    seat_free(&seat);
    is_open = false;
}

static const Scenery SCENERY = {.draw = draw, .seat = &seat};

static const Screen VIEWER = {
    .name = "replay",
    .context = INPUT_MENU,
    .scenery = &SCENERY,
    .take = take,
    .pass_time = advance,
    .draw = draw_controls,
    .close = close_viewer,
};

/* A viewer that is open already takes the new replay in place of its own. */
void replay_open_playback(Ui *ui, const Playback *opened)
{
    while (is_open && ui_screen(ui) != &VIEWER) ui_pop(ui);
    if (is_open) playback_free(&playback);
    playback = *opened;
    seat_watch(&seat, ui, &playback.cursor.game);
    playback.listener = (Listener){seat_notice, &seat};
    if (playback.cut_short) ui_tell(ui, "This recording was cut off, and ends at its last piece.");
    speed = NORMAL_SPEED;
    paused = false;
    if (!is_open) ui_push(ui, &VIEWER);
    is_open = true;
}

void replay_open_file(Ui *ui, const char *path)
{
    Playback opened;
    Error error = replay_file_watch(path, &opened);
    if (error.kind == ERROR_NONE)
        replay_open_playback(ui, &opened);
    else
        ui_problem(ui, "%s: %s", path, error.cause);
}

void replay_open_match(Ui *ui, RecordedGame *match)
{
    Playback opened;
    Error error = playback_open_recorded(&opened, match);
    if (error.kind == ERROR_NONE)
        replay_open_playback(ui, &opened);
    else
        ui_problem(ui, "This game cannot be replayed: %s", error.cause);
}
