#include "well/bot/advice.h"
#include "well/bot/guide.h"

#include <stdlib.h>

struct Hint {
    Guide guide;
    bool shown; /* the player has been given this target */
};

Hint *hint_new(void)
{
    Hint *hint = calloc(1, sizeof *hint);
    if (hint) hint_forget(hint);
    return hint;
}

void hint_free(Hint *hint)
{
    free(hint);
}

void hint_forget(Hint *hint)
{
    guide_reset(&hint->guide, SKILL_BEST, 0);
    hint->shown = false;
}

Advice hint_advise(Hint *hint, const Game *game)
{
    if (!game_has_piece(game)) return (Advice){.state = HINT_NONE};
    Guide *guide = &hint->guide;
    VisibleState visible = visible_state_of(game);
    Nodes nodes = NODES_PER_SLICE;
    Path path;
    if (!visible_state_same_turn(&guide->turn, &visible)) hint->shown = false;

    /* A target that was lost before the player saw it is replaced without a word. */
    GuideState state = GUIDE_THINKING;
    if (hint->shown)
        state = guide_follow(guide, &visible, &nodes, &path);
    else if (guide_pursue(guide, &visible, &nodes, &path))
        state = GUIDE_READY;

    if (state == GUIDE_THINKING) return (Advice){.state = HINT_NONE};
    if (state == GUIDE_OUT_OF_REACH)
        return (Advice){.state = HINT_OUT_OF_REACH, .cells = guide->target};
    hint->shown = true;
    return (Advice){HINT_READY, guide->target, path.at[0]};
}
