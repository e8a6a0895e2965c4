/* What else can be done with the replay in the viewer. Its state points to the viewer's match. */
#include "match/race.h"
#include "ui/screens/items.h"
#include "ui/screens/screens.h"
#include "ui/screens/sharing.h"

static MatchView *view_of(const void *state)
{
    return *(MatchView *const *)state;
}

static const Replay *replay_of(const void *state)
{
    return &match_playback(&view_of(state)->match)->replay;
}

static Transition race(const ScreenCall *call)
{
    return play_race(call->services, replay_of(call->state));
}

static Transition review(const ScreenCall *call)
{
    Playback playback;
    Error error = playback_open(&playback, replay_of(call->state));
    return error.kind ? STAY : review_open(call->services, &playback);
}

static Transition play_on(const ScreenCall *call)
{
    return play_on_from(call->services, &view_of(call->state)->match);
}

static Transition take_photo(const ScreenCall *call)
{
    return photo_open(view_of(call->state));
}

static void build(const ScreenView *view, Menu *menu)
{
    const Replay *replay = replay_of(view->state);
    menu->title = "This replay";
    items_describe(view->services, menu->text, &replay->setup);
    if (!race_problem(&replay->setup))
        menu_add_button(menu, "race-it", "Race it", race,
                        "Play the same pieces, with this game beside you.");
    if (review_suits(&replay->setup) && !match_compared(&view_of(view->state)->match))
        menu_add_button(menu, "review", "Review mistakes", review, REVIEW_HELP);
    if (!replay->setup.round.online)
        menu_add_button(menu, "play-on-from-here", "Play on from here", play_on,
                        "Take over at this piece. It is not ranked.");
    menu_add_button(menu, "photo-view", "Photo view", take_photo,
                    "Fly round freely, with nothing else on the screen.");
    sharing_add_match(view, menu);
}

const Screen REPLAY_MENU_SCREEN = {"replay-menu", INPUT_MENU, .state_size = sizeof(MatchView *),
                                   .menu = build};
