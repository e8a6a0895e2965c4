/* Three, two, one, before a game goes on. */
#include "ui/screens/game/count_in.h"

#include "ui/screens/screens.h"
#include "view/draw/draw2d.h"

enum { COUNT_MICROS = 330000 };

typedef struct {
    Play *play;
    int64_t micros_left;
} CountIn;

static int number_shown(const CountIn *count)
{
    return (int)((count->micros_left + COUNT_MICROS - 1) / COUNT_MICROS);
}

static Transition pause_instead(const ScreenCall *call)
{
    Transition pause = pause_open(((CountIn *)call->state)->play);
    pause.kind = GO_REPLACE;
    return pause;
}

static Transition take(const ScreenCall *call)
{
    Play *play = ((CountIn *)call->state)->play;
    if (call->intent->action == ACTION_RETRY && play_may_retry(play)) return play_retry(play);
    return call->intent->action == ACTION_PAUSE ? pause_instead(call) : GO(GO_IGNORED);
}

static Transition update(const ScreenCall *call)
{
    CountIn *count = call->state;
    int before = number_shown(count);
    count->micros_left -= call->micros;
    if (count->micros_left <= 0) return GO(GO_POP);
    if (number_shown(count) != before)
        cues_add(&call->services->cues, (Cue){CUE_COUNT_IN, 0, number_shown(count)});
    return STAY;
}

void count_in_draw(UiFrame *frame, const MatchView *view, int number, float left)
{
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    Point centre =
        at(layout->window.w / 2, (match_view_wells(view) > 2 ? 0.5F : 0.4F) * layout->window.h);
    if ((match_view_wells(view) > 2 || view->match.plan.client) &&
        match_count_people(&view->match) == 1)
        centre = rect_middle(frame->viewports[match_view_own_slot(view)]);
    char text[NUMBER_TEXT_SIZE];
    draw2d_disc(canvas, centre, 46 * u, colour_faded(layout->theme->sky_top, 0.8F));
    draw2d_arc(canvas, centre, 44 * u, (0.75F - left) * 2 * GLM_PIf, 1.5F * GLM_PIf, 4 * u,
               layout->theme->accent);
    text_draw(canvas, centre, layout_type(layout, TYPE_LOGO, ALIGN_CENTRE),
              format_count(text, number));
}

static void draw(UiFrame *frame, const ScreenView *view)
{
    const CountIn *count = view->state;
    count_in_draw(frame, &count->play->view, number_shown(count),
                  (float)count->micros_left / (COUNT_FROM * COUNT_MICROS));
}

static const Screen COUNT_IN_SCREEN = {"count-in",
                                       INPUT_PLAY,
                                       .running = true,
                                       .state_size = sizeof(CountIn),
                                       .take = take,
                                       .update = update,
                                       .interrupt = pause_instead,
                                       .draw = draw};

Transition count_in_open(Play *play)
{
    cues_add(&play->view.services->cues, (Cue){CUE_COUNT_IN, 0, COUNT_FROM});
    return push_screen(&COUNT_IN_SCREEN, &(CountIn){play, COUNT_FROM * COUNT_MICROS});
}
