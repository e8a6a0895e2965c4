#include "ai/guide.h"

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

static void plan(Guide *guide, const Sight *sight, bool hasty)
{
    Judge judge = guide->judge ? *guide->judge : judge_for(&sight->rules);
    planner_begin(&guide->planner, sight, &judge, hasty);
    guide->turn = *sight;
    guide->started = true;
    guide->chosen = false;
}

/* The hold that the choice began with does not make a new turn. */
static void notice_changes(Guide *guide, const Sight *sight)
{
    if (guide->started && sight_same_turn(&guide->turn, sight)) return;
    if (guide->chosen && guide->choice.hold) {
        sight_hold(&guide->turn);
        guide->choice.hold = false;
        if (sight_same_turn(&guide->turn, sight)) return;
    }
    planner_unbar(&guide->planner);
    plan(guide, sight, false);
}

static bool choose(Guide *guide, const Sight *sight, Nodes *nodes)
{
    if (!planner_think(&guide->planner, nodes, &guide->choice)) return false;
    Shape shape = guide->choice.hold ? sight_swap(&guide->turn) : sight->piece.shape;
    const Body *body = body_cached(&guide->planner.bodies, shape, sight->grid.size);
    Stack stack;
    stack_from_grid(&stack, &sight->grid);
    route_begin(&guide->route, body, &stack, guide->choice.landing);
    *nodes -= body->lane_count;
    guide->target = body_cells(body, guide->choice.landing);
    guide->chosen = true;
    return true;
}

/* The route knows nothing of the lock timer, so its path is tried by the real rules. */
static GuideState trace(Guide *guide, const Sight *sight, Nodes *nodes, Path *path)
{
    const Body *body = guide->route.space.body;
    Piece piece = sight->piece;
    LockTimer lock = sight->lock;
    if (!route_extend(&guide->route, body_spot(body, &piece.pose), nodes)) return GUIDE_THINKING;

    Command command = COMMAND_DROP;
    while (path->count < MAX_PATH_COMMANDS &&
           route_command(&guide->route, body_spot(body, &piece.pose), &command)) {
        path->at[path->count++] = command;
        if (command == COMMAND_DROP) return GUIDE_READY;
        *nodes -= NODES_PER_STEP;
        if (sight_step(sight, &piece, &lock, command) == STEP_TAKEN) continue;
        Cells locked = piece_cells(&piece);
        return cells_equal(&locked, &guide->target) ? GUIDE_READY : GUIDE_OUT_OF_REACH;
    }
    return GUIDE_OUT_OF_REACH;
}

GuideState guide_follow(Guide *guide, const Sight *sight, Nodes *nodes, Path *path)
{
    path->count = 0;
    notice_changes(guide, sight);
    if (!guide->chosen && !choose(guide, sight, nodes)) return GUIDE_THINKING;
    if (!guide->choice.hold) return trace(guide, sight, nodes, path);

    Sight swapped = *sight;
    sight_hold(&swapped);
    path->at[path->count++] = COMMAND_HOLD;
    return trace(guide, &swapped, nodes, path);
}

/* The landing right under the piece is never out of reach, so this comes to an end. */
bool guide_pursue(Guide *guide, const Sight *sight, Nodes *nodes, Path *path)
{
    for (;;) {
        GuideState state = guide_follow(guide, sight, nodes, path);
        if (state != GUIDE_OUT_OF_REACH) return state == GUIDE_READY;
        /* Where the piece has moved since, the search itself will see what is lost. */
        bool moved = !cell_equal(sight->piece.pose.pivot, guide->turn.piece.pose.pivot) ||
                     orientation_index(&sight->piece.pose.orientation) !=
                         orientation_index(&guide->turn.piece.pose.orientation);
        if (moved || guide->choice.hold)
            planner_unbar(&guide->planner);
        else
            planner_bar(&guide->planner, guide->route.space.body, guide->choice.landing);
        plan(guide, sight, true);
    }
}

void guide_decide(Guide *guide, const Sight *sight, Path *path)
{
    Nodes nodes = INT_MAX;
    while (!guide_pursue(guide, sight, &nodes, path)) nodes = INT_MAX;
}

bool guide_holds_blind(const Guide *guide, const Sight *sight)
{
    return guide->planner.traits->holds && sight_hold_is_blind(sight);
}

void guide_play_piece(Guide *guide, Game *game)
{
    Sight sight = sight_of(game);
    if (guide_holds_blind(guide, &sight)) {
        game_apply(game, COMMAND_HOLD, NULL);
        sight = sight_of(game);
    }
    Path path;
    guide_decide(guide, &sight, &path);
    for (int i = 0; i < path.count; i++) game_apply(game, path.at[i], NULL);
    while (game->phase == PHASE_CLEARING) game_tick(game, NULL);
}
