#include "base/memory.h"
#include "well/bot/help/advice.h"
#include "well/bot/help/coach.h"
#include "well/bot/navigator.h"

struct Hint {
    Navigator navigator;
    bool shown; /* the player has seen this target */
};

Hint *hint_new(void)
{
    Hint *hint = NEW(Hint);
    hint_forget(hint);
    return hint;
}

void hint_forget(Hint *hint)
{
    navigator_reset(&hint->navigator, SKILL_BEST, 0);
    hint->shown = false;
}

Advice hint_advise(Hint *hint, const Game *game)
{
    if (!game_has_piece(game)) return (Advice){.state = HINT_NONE};
    Navigator *navigator = &hint->navigator;
    VisibleState visible = visible_state_of(game);
    NodeCount budget = NODES_PER_SLICE;
    Path path;
    if (!visible_state_same_situation(&navigator->planned, &visible)) hint->shown = false;

    /* A tuck is hard to see and to steer, so it must gain as much as the coach would remark on. */
    Evaluation evaluation = evaluation_for(&game->rules);
    navigator->planner.tuck_cost = coach_margin(&evaluation);

    /* A target that goes out of reach before the player has seen it is silently replaced. */
    NavigatorState state = NAVIGATOR_THINKING;
    if (hint->shown)
        state = navigator_follow(navigator, &visible, &budget, &path);
    else if (navigator_follow_or_replan(navigator, &visible, &budget, &path))
        state = NAVIGATOR_READY;

    if (state == NAVIGATOR_THINKING) return (Advice){.state = HINT_NONE};
    if (state == NAVIGATOR_OUT_OF_REACH)
        return (Advice){.state = HINT_OUT_OF_REACH, .cells = navigator->target};
    hint->shown = true;
    return (Advice){HINT_READY, navigator->target, path.at[0]};
}
