#include "well/bot/guide.h"

#include <limits.h>
#include <stdlib.h>

enum { NODES_PER_STEP = 10 };

Guide *guide_new(Skill skill, uint64_t seed)
{
    Guide *guide = calloc(1, sizeof *guide);
    if (guide) guide_reset(guide, skill, seed);
    return guide;
}

void guide_reset(Guide *guide, Skill skill, uint64_t seed)
{
    planner_init(&guide->planner, skill, seed);
    guide->started = guide->chosen = false;
}

static void plan(Guide *guide, const VisibleState *visible, bool hasty)
{
    Evaluation evaluation =
        guide->evaluation ? *guide->evaluation : evaluation_for(&visible->rules);
    planner_begin(&guide->planner, visible, &evaluation, hasty);
    guide->turn = *visible;
    guide->started = true;
    guide->chosen = false;
}

/* The hold that the choice began with does not make a new turn. */
static void notice_changes(Guide *guide, const VisibleState *visible)
{
    if (guide->started && visible_state_same_turn(&guide->turn, visible)) return;
    if (guide->chosen && guide->choice.hold) {
        visible_state_hold(&guide->turn);
        guide->choice.hold = false;
        if (visible_state_same_turn(&guide->turn, visible)) return;
    }
    planner_unbar(&guide->planner);
    plan(guide, visible, false);
}

static bool choose(Guide *guide, const VisibleState *visible, Nodes *nodes)
{
    if (!planner_think(&guide->planner, nodes, &guide->choice)) return false;
    Shape shape = guide->choice.hold ? visible_state_swap(&guide->turn) : visible->piece.shape;
    const Body *body = body_cached(&guide->planner.bodies, shape, visible->grid.size);
    Stack stack;
    stack_from_grid(&stack, &visible->grid);
    route_begin(&guide->route, body, &stack, guide->choice.landing);
    *nodes -= body->lane_count;
    guide->target = body_cells(body, guide->choice.landing);
    guide->chosen = true;
    return true;
}

/* The route knows nothing of the lock timer, so its path is tried by the real rules. */
static GuideState trace(Guide *guide, const VisibleState *visible, Nodes *nodes, Path *path)
{
    const Body *body = guide->route.space.body;
    Piece piece = visible->piece;
    LockTimer lock = visible->lock;
    if (!route_extend(&guide->route, body_spot(body, &piece.pose), nodes)) return GUIDE_THINKING;

    Command command = COMMAND_DROP;
    while (path->count < MAX_PATH_COMMANDS &&
           route_command(&guide->route, body_spot(body, &piece.pose), &command)) {
        path->at[path->count++] = command;
        if (command == COMMAND_DROP) return GUIDE_READY;
        *nodes -= NODES_PER_STEP;
        if (visible_state_step(visible, &piece, &lock, command) == STEP_TAKEN) continue;
        Cells locked = piece_cells(&piece);
        return cells_equal(&locked, &guide->target) ? GUIDE_READY : GUIDE_OUT_OF_REACH;
    }
    return GUIDE_OUT_OF_REACH;
}

GuideState guide_follow(Guide *guide, const VisibleState *visible, Nodes *nodes, Path *path)
{
    path->count = 0;
    notice_changes(guide, visible);
    if (!guide->chosen && !choose(guide, visible, nodes)) return GUIDE_THINKING;
    if (!guide->choice.hold) return trace(guide, visible, nodes, path);

    VisibleState swapped = *visible;
    visible_state_hold(&swapped);
    path->at[path->count++] = COMMAND_HOLD;
    return trace(guide, &swapped, nodes, path);
}

/* The landing right under the piece is never out of reach, so this comes to an end. */
bool guide_pursue(Guide *guide, const VisibleState *visible, Nodes *nodes, Path *path)
{
    for (;;) {
        GuideState state = guide_follow(guide, visible, nodes, path);
        if (state != GUIDE_OUT_OF_REACH) return state == GUIDE_READY;
        /* Where the piece has moved since, the search itself will see what is lost. */
        bool moved = !cell_equal(visible->piece.pose.pivot, guide->turn.piece.pose.pivot) ||
                     orientation_index(&visible->piece.pose.orientation) !=
                         orientation_index(&guide->turn.piece.pose.orientation);
        if (moved || guide->choice.hold)
            planner_unbar(&guide->planner);
        else
            planner_bar(&guide->planner, guide->route.space.body, guide->choice.landing);
        plan(guide, visible, true);
    }
}

void guide_decide(Guide *guide, const VisibleState *visible, Path *path)
{
    Nodes nodes = INT_MAX;
    while (!guide_pursue(guide, visible, &nodes, path)) nodes = INT_MAX;
}

bool guide_holds_blind(const Guide *guide, const VisibleState *visible)
{
    return guide->planner.traits->holds && visible_state_hold_is_blind(visible);
}

void guide_play_piece(Guide *guide, Game *game)
{
    VisibleState visible = visible_state_of(game);
    if (guide_holds_blind(guide, &visible)) {
        game_apply(game, COMMAND_HOLD, NULL);
        visible = visible_state_of(game);
    }
    Path path;
    guide_decide(guide, &visible, &path);
    for (int i = 0; i < path.count; i++) game_apply(game, path.at[i], NULL);
    while (game->phase == PHASE_CLEARING) game_tick(game, NULL);
}
