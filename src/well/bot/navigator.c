#include "well/bot/navigator.h"

#include "base/memory.h"

#include <string.h>

enum { NODES_PER_STEP = 10 };

Navigator *navigator_new(Skill skill, uint64_t seed)
{
    Navigator *navigator = NEW(Navigator);
    navigator_reset(navigator, skill, seed);
    return navigator;
}

void navigator_reset(Navigator *navigator, Skill skill, uint64_t seed)
{
    planner_init(&navigator->planner, skill, seed);
    navigator->started = navigator->chosen = false;
}

static Evaluation choose_evaluation(const Navigator *navigator, const VisibleState *visible)
{
    if (navigator->evaluation) return *navigator->evaluation;
    GoalKind goal = visible->rules.goal.kind;
    bool builds = navigator->aim == BOT_AIM_SCORE || goal == GOAL_QUADS || goal == GOAL_SCORE;
    return builds ? evaluation_for_score(visible) : evaluation_for(&visible->rules);
}

static void plan(Navigator *navigator, const VisibleState *visible, bool quick)
{
    Evaluation evaluation = choose_evaluation(navigator, visible);
    planner_begin(&navigator->planner, visible, &evaluation, quick);
    navigator->planned = *visible;
    navigator->started = true;
    navigator->chosen = false;
}

/* In a shared well, others' pieces lock all the time. A target that they have left alone is kept,
 * or the piece would dither. */
static bool target_stands(const Navigator *navigator, const VisibleState *visible)
{
    const VisibleState *planned = &navigator->planned;
    const Cells *target = &navigator->target;
    return planned->pieces == visible->pieces && planned->piece.shape == visible->piece.shape &&
           planned->hold.used == visible->hold.used && planned->layers == visible->layers &&
           planned->rubble == visible->rubble && grid_fits(&visible->grid, target, (Cell){0}) &&
           !columns_touch(&visible->avoided, target);
}

static bool plan_stands(const Navigator *navigator, const VisibleState *visible)
{
    if (!navigator->started) return false;
    if (!rules_share_well(&visible->rules) || !navigator->chosen)
        return visible_state_same_situation(&navigator->planned, visible);
    return target_stands(navigator, visible) ||
           (visible_state_same_situation(&navigator->planned, visible) &&
            memcmp(&navigator->planned.avoided, &visible->avoided, sizeof(Columns)) == 0);
}

/* Replans if the piece or the stack has changed, unless the change is the hold that was planned. */
static void replan_if_changed(Navigator *navigator, const VisibleState *visible)
{
    if (plan_stands(navigator, visible)) return;
    if (navigator->chosen && navigator->choice.hold) {
        visible_state_hold(&navigator->planned);
        navigator->choice.hold = false;
        if (plan_stands(navigator, visible)) return;
    }
    planner_clear_exclusions(&navigator->planner);
    plan(navigator, visible, false);
}

static void begin_route(Navigator *navigator, const Body *body, const VisibleState *visible,
                        NodeCount *budget)
{
    Bitboard obstacles;
    navigator->routed = *visible_state_obstacles(visible);
    bitboard_from_grid(&obstacles, &navigator->routed);
    navigator->route.space.sinks = visible_state_sinks(visible);
    route_begin(&navigator->route, body, &obstacles, navigator->choice.landing);
    *budget -= body->lane_count;
}

static bool choose(Navigator *navigator, const VisibleState *visible, NodeCount *budget)
{
    if (!planner_think(&navigator->planner, budget, &navigator->choice)) return false;
    Shape shape = navigator->choice.hold ? visible_state_swap_shape(&navigator->planned)
                                         : visible->piece.shape;
    const Body *body = body_cached(&navigator->planner.bodies, shape, visible->grid.size);
    begin_route(navigator, body, visible, budget);
    navigator->target = body_cells(body, navigator->choice.landing);
    navigator->chosen = true;
    return true;
}

/* Another's piece may have come into the way since the route was found. */
static bool drop_arrives(const Navigator *navigator, const VisibleState *visible,
                         const Piece *piece)
{
    if (!rules_share_well(&visible->rules)) return true;
    Cells end = piece_ghost(piece, &visible->obstacles);
    return cells_equal(&end, &navigator->target);
}

/* The route ignores the lock timer, so each step of its path is checked against the real rules. */
static NavigatorState trace(Navigator *navigator, const VisibleState *visible, NodeCount *budget,
                            Path *path)
{
    const Body *body = navigator->route.space.body;
    Piece piece = visible->piece;
    LockTimer lock = visible->lock;
    if (!route_extend(&navigator->route, body_pack_pose(body, &piece.pose), budget))
        return NAVIGATOR_THINKING;

    Command command = COMMAND_DROP;
    while (path->count < MAX_PATH_COMMANDS &&
           route_command(&navigator->route, body_pack_pose(body, &piece.pose), &command)) {
        path->at[path->count++] = command;
        if (command == COMMAND_DROP)
            return drop_arrives(navigator, visible, &piece) ? NAVIGATOR_READY
                                                            : NAVIGATOR_OUT_OF_REACH;
        *budget -= NODES_PER_STEP;
        if (visible_state_step(visible, &piece, &lock, command) == STEP_TAKEN) continue;
        Cells locked = piece_cells(&piece);
        return cells_equal(&locked, &navigator->target) ? NAVIGATOR_READY : NAVIGATOR_OUT_OF_REACH;
    }
    return NAVIGATOR_OUT_OF_REACH;
}

static NavigatorState trace_choice(Navigator *navigator, const VisibleState *visible,
                                   NodeCount *budget, Path *path)
{
    path->count = 0;
    if (!navigator->choice.hold) return trace(navigator, visible, budget, path);

    VisibleState swapped = *visible;
    visible_state_hold(&swapped);
    path->at[path->count++] = COMMAND_HOLD;
    return trace(navigator, &swapped, budget, path);
}

/* Others' pieces move all the time, so the route is found again only once they block it. */
NavigatorState navigator_follow(Navigator *navigator, const VisibleState *visible,
                                NodeCount *budget, Path *path)
{
    path->count = 0;
    replan_if_changed(navigator, visible);
    if (!navigator->chosen && !choose(navigator, visible, budget)) return NAVIGATOR_THINKING;
    if (!rules_share_well(&visible->rules)) return trace_choice(navigator, visible, budget, path);

    if (!grid_fits(&visible->obstacles, &navigator->target, (Cell){0}))
        return NAVIGATOR_OUT_OF_REACH;
    NavigatorState state = trace_choice(navigator, visible, budget, path);
    if (state != NAVIGATOR_OUT_OF_REACH ||
        memcmp(&navigator->routed, &visible->obstacles, sizeof(Grid)) == 0)
        return state;
    begin_route(navigator, navigator->route.space.body, visible, budget);
    return trace_choice(navigator, visible, budget, path);
}

/* The loop ends because the landing directly under the piece is always in reach. In a shared well
 * it may not be, so there each call tries one target. */
bool navigator_follow_or_replan(Navigator *navigator, const VisibleState *visible,
                                NodeCount *budget, Path *path)
{
    for (;;) {
        NavigatorState state = navigator_follow(navigator, visible, budget, path);
        if (state != NAVIGATOR_OUT_OF_REACH) return state == NAVIGATOR_READY;
        /* If the piece has moved since planning, a new search sees what is now out of reach.
         * Otherwise the lock timer is the cause, and the landing must be excluded explicitly. */
        bool moved = !cell_equal(visible->piece.pose.pivot, navigator->planned.piece.pose.pivot) ||
                     orientation_index(&visible->piece.pose.orientation) !=
                         orientation_index(&navigator->planned.piece.pose.orientation);
        if (moved || navigator->choice.hold)
            planner_clear_exclusions(&navigator->planner);
        else
            planner_exclude(&navigator->planner, navigator->route.space.body,
                            navigator->choice.landing);
        plan(navigator, visible, true);
        if (rules_share_well(&visible->rules)) return false;
    }
}

bool navigator_decide(Navigator *navigator, const VisibleState *visible, Path *path)
{
    enum { MOST_TARGETS = 64 };
    for (int tried = 0; tried < MOST_TARGETS; tried++)
        if (navigator_follow_or_replan(navigator, visible, &(NodeCount){NODES_UNLIMITED}, path))
            return true;
    return false;
}

bool navigator_holds_blind(const Navigator *navigator, const VisibleState *visible)
{
    return navigator->planner.traits->holds && visible_state_hold_is_blind(visible);
}

void navigator_play_piece(Navigator *navigator, Game *game)
{
    VisibleState visible = visible_state_of(game);
    if (navigator_holds_blind(navigator, &visible)) {
        game_apply(game, COMMAND_HOLD, NULL);
        visible = visible_state_of(game);
    }
    Path path;
    navigator_decide(navigator, &visible, &path);
    for (int i = 0; i < path.count; i++) game_apply(game, path.at[i], NULL);
    while (game_seat(game)->phase == PHASE_CLEARING) game_tick(game, NULL);
}
