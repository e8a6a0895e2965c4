/* The review: a game's costliest placements, with the one in focus shown beside a better one. */
#include "base/memory.h"
#include "ui/screens/screens.h"

typedef struct {
    MatchView view;
    Job job;
    atomic_bool stop;
    Reviewer reviewer; /* these two are the job's, while that is busy */
    bool finished;
    atomic_int pieces_done;
    bool ready;
    int shown; /* among the mistakes found, or -1 */
} ReviewList;

static const Replay *replay_of(const ReviewList *list)
{
    return &match_playback(&list->view.match)->replay;
}

static void find_mistakes(void *context)
{
    ReviewList *list = context;
    while (!list->finished && !list->stop && !job_should_pause(&list->job)) {
        list->finished = !reviewer_step(&list->reviewer);
        list->pieces_done++;
    }
}

static Transition open_in_viewer(const ScreenCall *call)
{
    const ReviewList *list = call->state;
    Playback playback;
    Error error = playback_open(&playback, replay_of(list));
    return error.kind
               ? STAY
               : viewer_open(call->services, &playback, &list->reviewer.found.at[call->argument]);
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
    menu->title = "Review mistakes";
    int pieces = int_max(replay_of(list)->result.pieces, 1);
    if (!list->ready)
        SET_TEXT(menu->text, "Going through the game: %d%%",
                 int_min(100 * list->pieces_done / pieces, 99));
    else if (list->reviewer.found.count)
        SET_TEXT(menu->text, "The placements that cost the most. Open one to look round it, or to "
                             "play on from there.");
    else
        SET_TEXT(menu->text, "No piece had a clearly better place.");
    for (int i = 0; list->ready && i < list->reviewer.found.count; i++) {
        const Mistake *mistake = &list->reviewer.found.at[i];
        char time[NUMBER_TEXT_SIZE];
        Item *item = menu_add(menu, ITEM_BUTTON, "mistake", "", open_in_viewer, i);
        SET_TEXT(item->label, "%d.  %s", i + 1, REASONS[mistake->reason].fault);
        SET_TEXT(item->value, "Piece %d", mistake->piece);
        SET_TEXT(item->help, "At %s. %s", format_time(time, mistake->time_ms, false),
                 REASONS[mistake->reason].help);
    }
}

static Transition update(const ScreenCall *call)
{
    ReviewList *list = call->state;
    if (!job_busy(&list->job) && !list->finished) job_start(&list->job, find_mistakes, list);
    list->ready = !job_busy(&list->job) && list->finished;
    if (!list->ready || list->reviewer.found.count == 0) return STAY;
    int focus = int_clamp(call->cursor->focus, 0, list->reviewer.found.count - 1);
    if (focus != list->shown) match_compare(&list->view.match, &list->reviewer.found.at[focus]);
    list->shown = focus;
    return STAY;
}

static void close_review(void *state)
{
    ReviewList *list = state;
    list->stop = true;
    job_wait(&list->job);
    reviewer_free(&list->reviewer);
}

static const Screen REVIEW_SCREEN = {"review",         INPUT_MENU,
                                     .update = update, .close = close_review,
                                     .menu = build,    .has_match = true};

Transition review_open(Services *services, const Playback *playback)
{
    ReviewList *list = NEW(ReviewList);
    list->shown = -1;
    match_view_watch(&list->view, services, playback);
    match_view_send(&list->view, 0, (MatchCommand){VERB_SEEK, .value = playback->length});
    reviewer_start(&list->reviewer, replay_of(list));
    job_start(&list->job, find_mistakes, list);
    return (Transition){GO_PUSH, &REVIEW_SCREEN, .state = list};
}
