/* The replay viewer. */
#include "base/memory.h"
#include "ui/screens/screens.h"
#include "ui/widgets/button_row.h"
#include "view/draw/draw2d.h"

extern const Screen REPLAY_MENU_SCREEN;

enum { SKIP_TICKS = 10 * TICKS_PER_SECOND, NORMAL_SPEED = 2 };
static const double SPEEDS[] = {0.25, 0.5, 1, 2, 4, 8};

typedef struct {
    MatchView view;
    int speed; /* in SPEEDS */
    bool paused;
} Viewer;

static bool playing(const void *state)
{
    const Viewer *viewer = state;
    return !viewer->paused && !playback_at_end(match_playback(&viewer->view.match));
}

static void seek(Viewer *viewer, int64_t tick)
{
    match_view_send(&viewer->view, 0, (MatchCommand){VERB_SEEK, .value = tick});
}

static Transition take(const ScreenCall *call)
{
    Viewer *viewer = call->state;
    const Playback *playback = match_playback(&viewer->view.match);
    Action action = call->intent->action;
    switch (action) {
    case ACTION_SLIDE:
        seek(viewer, (int64_t)((double)playback->length * call->intent->amount));
        break;
    case ACTION_PAUSE:
    case ACTION_MENU_ACCEPT:
        viewer->paused = !viewer->paused && !playback_at_end(playback);
        if (playback_at_end(playback)) seek(viewer, 0);
        break;
    case ACTION_MENU_UP: viewer->speed = int_min(viewer->speed + 1, COUNT_OF(SPEEDS) - 1); break;
    case ACTION_MENU_DOWN: viewer->speed = int_max(viewer->speed - 1, 0); break;
    case ACTION_MENU_LEFT:
    case ACTION_MENU_RIGHT:
        viewer->paused = true;
        match_view_send(
            &viewer->view, 0,
            (MatchCommand){VERB_STEP_TO_PIECE, .value = action == ACTION_MENU_LEFT ? -1 : 1});
        break;
    case ACTION_MENU_PREVIOUS: seek(viewer, playback->now - SKIP_TICKS); break;
    case ACTION_MENU_NEXT: seek(viewer, playback->now + SKIP_TICKS); break;
    case ACTION_MENU_CLEAR: return play_on_from(call->services, &viewer->view.match);
    case ACTION_MENU_MORE: return push_screen(&REPLAY_MENU_SCREEN, &(MatchView *){&viewer->view});
    case ACTION_MENU_BACK: return GO(GO_POP);
    default: return GO(GO_IGNORED);
    }
    return STAY;
}

static void draw_seek_bar(UiFrame *frame, const Viewer *viewer, Rect row)
{
    const Playback *playback = match_playback(&viewer->view.match);
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    char now[NUMBER_TEXT_SIZE];
    char length[NUMBER_TEXT_SIZE];
    char text[ITEM_TEXT_SIZE];
    TextStyle style = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    style.colour = layout->theme->text;
    float y = row.y + row.h / 2;
    bool roomy = row.w >= 400 * u;
    SET_TEXT(text, roomy ? "%s / %s" : "%s",
             format_time(now, playback->now * 1000 / TICKS_PER_SECOND, false),
             format_time(length, playback->length * 1000 / TICKS_PER_SECOND, false));
    text_draw(canvas, at(row.x, y), style, text);
    float left = (roomy ? 2.0F : 1.0F) * (text_width(canvas->font, style, length) + 15 * u);
    style.align = ALIGN_RIGHT;
    SET_TEXT(text, "%g×", SPEEDS[viewer->speed]);
    text_draw(canvas, at(row.x + row.w, y), style, text);

    Rect seek_bar = {row.x + left, row.y, row.w - left - 60 * u, row.h};
    float per_tick = seek_bar.w / fmaxf((float)playback->length, 1);
    layout_bar(layout, canvas, (Rect){seek_bar.x, y, seek_bar.w, 0},
               (float)playback->now * per_tick / seek_bar.w);
    float last_x = -1;
    for (const TimelineClear *clear = playback->clears;
         clear < playback->clears + arrlen(playback->clears); clear++) {
        float x = rintf(seek_bar.x + (float)clear->tick * per_tick);
        float height = (3 + 2.5F * (float)int_min(clear->layers, 4)) * u;
        if (x != last_x || clear->layers > 1)
            draw2d_rect(canvas, (Rect){x - u, y - 3 * u - height, 2 * u, height},
                        layout->theme->hint);
        last_x = x;
    }
    draw2d_disc(canvas, at(seek_bar.x + (float)playback->now * per_tick, y + 1.5F * u), 6.5F * u,
                layout->theme->text);
    frame_add_hotspot(frame, (Hotspot){seek_bar, ACTION_SLIDE, -1, 0});
}

/* Touch gets a button for each control, and keys get a prompt for each pair. Other controls are
 * under More. Play is last, so that no button moves when its label changes. */
static float draw_controls(UiFrame *frame, const ScreenView *view, Rect room)
{
    const Viewer *viewer = view->state;
    const Layout *layout = &frame->layout;
    float top = room.y;
    bool roomy = room.w >= 960 * layout->unit;
    draw_seek_bar(frame, viewer,
                  rect_pad(rect_cut_top(&room, layout->target), 6 * layout->unit, 0));
    ButtonRow row = {0};
    button_row_add(&row, "Back", ACTION_MENU_BACK);
    button_row_add(&row, "More", ACTION_MENU_MORE);
    if (frame_has_pointer(frame)) {
        button_row_add(&row, frame_is_touched(frame) ? "←" : "Piece", ACTION_MENU_LEFT);
        button_row_add(&row, frame_is_touched(frame) ? "→" : "Piece", ACTION_MENU_RIGHT);
        button_row_add(&row, "Slow", ACTION_MENU_DOWN);
        button_row_add(&row, "Fast", ACTION_MENU_UP);
    } else {
        button_row_add_group(&row, (LabelledActions){"Piece", ACTION_MENU_LEFT, 2},
                             ACTION_MENU_RIGHT);
        button_row_add_group(&row, (LabelledActions){"Speed", ACTION_MENU_UP, 2}, ACTION_MENU_UP);
        if (roomy)
            button_row_add_group(&row, (LabelledActions){"10 s", ACTION_MENU_PREVIOUS, 2},
                                 ACTION_MENU_NEXT);
    }
    if (roomy) button_row_add(&row, "Play on from here", ACTION_MENU_CLEAR);
    button_row_add(&row, playing(viewer) ? "Pause" : "Play", ACTION_MENU_ACCEPT);
    return room.y - top + button_row_draw(frame, &row, room);
}

static Transition update(const ScreenCall *call)
{
    Viewer *viewer = call->state;
    if (!viewer->paused) match_pass_time(&viewer->view.match, call->micros, SPEEDS[viewer->speed]);
    return STAY;
}

#define VIEWER_HOOKS                                                                               \
    .take = take, .update = update, .playing = playing, .bar = draw_controls, .bar_units = 1040,   \
    .has_match = true

const Screen VIEWER_SCREEN = {"replay", INPUT_MENU, VIEWER_HOOKS};

/* The viewer as opened from a review. As VIEWER_SCREEN it would replace the viewer below that. */
static const Screen PLACEMENT_SCREEN = {"replay", INPUT_MENU, VIEWER_HOOKS};

Transition viewer_open(Services *services, const Playback *playback, const Mistake *mistake)
{
    Viewer *viewer = NEW(Viewer);
    viewer->speed = NORMAL_SPEED;
    match_view_watch(&viewer->view, services, playback);
    viewer->paused = mistake;
    if (mistake) match_compare(&viewer->view.match, mistake);
    if (playback->cut_short)
        services_tell(services, "This recording was cut off, and ends at its last piece.");
    return (Transition){GO_PUSH, mistake ? &PLACEMENT_SCREEN : &VIEWER_SCREEN, .state = viewer};
}

Transition viewer_open_file(Services *services, const char *path)
{
    Playback playback;
    Error error = replay_file_watch(path, &playback);
    if (error.kind) services_problem(services, "%s: %s", path, error.cause);
    return error.kind ? STAY : viewer_open(services, &playback, NULL);
}
