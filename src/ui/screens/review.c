/* The review: a game's costliest placements, with the one in focus shown beside a better one. */
#include "base/memory.h"
#include "ui/screens/screens.h"

typedef struct {
    MatchView view;
    Job job;
    atomic_bool stop;
    Review found; /* the job's, while that is busy */
    bool ready;
    int shown; /* in `found`, or -1 */
} ReviewList;

static const Replay *replay_of(const ReviewList *list)
{
    return &match_playback(&list->view.match)->replay;
}

static void find_mistakes(void *context)
{
    ReviewList *list = context;
    list->found = review_replay(replay_of(list), &list->stop);
}

static Transition open_in_viewer(const ScreenCall *call)
{
    const ReviewList *list = call->state;
    Playback playback;
    Error error = playback_open(&playback, replay_of(list));
    return error.kind ? STAY
                      : viewer_open(call->services, &playback, &list->found.at[call->argument]);
}

static void build(const ScreenView *view, Menu *menu)
{
    static const struct {
        const char *fault, *help;
    } REASONS[] = {
        [COACH_HOLES] = {"Left holes", "It could have left fewer holes."},
        [COACH_CLEAR] = {"Missed a clear", "It could have cleared more."},
        [COACH_OVERFLOW] = {"Overflowed", "It could have stayed in the well."},
        [COACH_SURFACE] = {"Rough surface", "It could have left a better surface to build on."},
    };
    const ReviewList *list = view->state;
    menu->title = "Review";
    SET_TEXT(menu->text, "%s",
             !list->ready        ? "Going through the game…"
             : list->found.count ? "The placements that cost the most. Open one to look round it, "
                                   "or to play on from there."
                                 : "No piece had a clearly better place.");
    for (int i = 0; list->ready && i < list->found.count; i++) {
        const Mistake *mistake = &list->found.at[i];
        char time[NUMBER_TEXT_SIZE];
        Item *item = menu_add(menu, ITEM_BUTTON, "", open_in_viewer, i);
        SET_TEXT(item->label, "%d.  %s", i + 1, REASONS[mistake->reason].fault);
        SET_TEXT(item->value, "Piece %d", mistake->piece);
        SET_TEXT(item->help, "At %s. %s", format_time(time, mistake->time_ms, false),
                 REASONS[mistake->reason].help);
    }
}

static Transition update(const ScreenCall *call)
{
    ReviewList *list = call->state;
    list->ready = !job_busy(&list->job);
    if (!list->ready || list->found.count == 0) return STAY;
    int focus = int_clamp(call->cursor->focus, 0, list->found.count - 1);
    if (focus != list->shown) match_compare(&list->view.match, &list->found.at[focus]);
    list->shown = focus;
    return STAY;
}

static MatchView *match_of(void *state)
{
    return &((ReviewList *)state)->view;
}

static void close_review(void *state)
{
    ReviewList *list = state;
    list->stop = true;
    job_wait(&list->job);
    match_free(&list->view.match);
}

static const Screen REVIEW_SCREEN = {"review",         INPUT_MENU,
                                     .update = update, .close = close_review,
                                     .menu = build,    .match = match_of};

Transition review_open(Services *services, const Playback *playback)
{
    ReviewList *list = NEW(ReviewList);
    list->shown = -1;
    match_view_init(&list->view, services, ROLE_WATCHED);
    match_watch(&list->view.match, playback);
    match_view_reset(&list->view);
    match_view_send(&list->view, 0, (MatchCommand){VERB_SEEK, .value = playback->length});
    job_start(&list->job, find_mistakes, list);
    return (Transition){GO_PUSH, &REVIEW_SCREEN, .state = list};
}
