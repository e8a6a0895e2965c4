/* A best-first tree search, like Monte Carlo tree search with an evaluation in place of playouts.
 * Each round descends to a promising leaf, evaluates all its moves, keeps the best few as children,
 * and averages the best estimate into every node on the way. A node whose lines all reach the end
 * of the game is solved, and has its exact score. */
#include "corners/search.h"
#include "base/memory.h"

#include "corners/evaluation.h"
#include "corners/game.h"
#include "well/rng.h"

#include <assert.h>
#include <limits.h>
#include <math.h>

enum {
    MAX_TREE_NODES = 1 << 18,
    WIDTH = 24,                      /* children kept */
    EXPLORATION = 4 * CORNERS_POINT, /* the bonus for moves that were seldom tried */
    SURPRISE_PERCENT = 70, /* share of a parent's change in value given to its unvisited children */
    ROUND_NODES = 40,      /* the cost of a round, apart from its evaluations */
};

static const struct {
    int nodes;
    int noise; /* the largest random error in an estimate; a little varies the openings */
} SKILLS[CORNERS_SKILL_COUNT] = {
    [CORNERS_EASY] = {0, 6 * CORNERS_POINT},
    [CORNERS_MEDIUM] = {3000, 2 * CORNERS_POINT},
    [CORNERS_BEST] = {1200000, CORNERS_POINT / 6},
};

/* Values are B's lead at the end of the game. */
typedef struct {
    CornersPlacement placement; /* the move that leads here */
    bool solved;
    CornersSide mover; /* who moves from here */
    int first_child, child_count;
    int visits; /* the initial estimate counts as one */
    int value;
    int expected; /* the best initial estimate of its children, or the final score */
    int64_t total;
} TreeNode;

struct CornersSearch {
    CornersAtlas atlas;
    CornersBoard board;
    Rng rng;
    int noise, nodes_left;
    int used;
    TreeNode tree[MAX_TREE_NODES]; /* the root, then its children */
};

CornersSearch *corners_search_new(void)
{
    CornersSearch *search = NEW(CornersSearch);
    corners_atlas_init(&search->atlas);
    return search;
}

/* Converts a value from B's point of view to that side's, or back. */
static int seen_by(CornersSide side, int value)
{
    return side == CORNERS_B ? value : -value;
}

static void add_child(CornersSearch *search, TreeNode *parent, CornersCandidate candidate)
{
    int noise = rng_below(&search->rng, 2 * search->noise + 1) - search->noise;
    int estimate = seen_by(parent->mover, candidate.estimate + noise);
    if (parent->child_count++ == 0) {
        parent->first_child = search->used;
        parent->expected = estimate;
    }
    search->tree[search->used++] = (TreeNode){.placement = candidate.placement,
                                              .mover = corners_other(parent->mover),
                                              .visits = 1,
                                              .value = estimate,
                                              .total = estimate};
}

/* Returns the nodes spent. */
static int expand(CornersSearch *search, TreeNode *leaf, const CornersBoard *board)
{
    for (int tries = 0; tries < CORNERS_SIDES; tries++) {
        CornersCandidate best[WIDTH];
        int evaluated =
            corners_shortlist(&search->atlas, &CORNERS_WEIGHTS, board, leaf->mover, best, WIDTH);
        for (int i = 0; i < int_min(evaluated, WIDTH); i++) add_child(search, leaf, best[i]);
        if (evaluated) return evaluated;
        leaf->mover = corners_other(leaf->mover);
    }
    leaf->expected = corners_lead(board, CORNERS_B) * CORNERS_POINT;
    return 0;
}

static TreeNode *most_promising(CornersSearch *search, const TreeNode *parent)
{
    TreeNode *children = search->tree + parent->first_child;
    int exploration = (int)(EXPLORATION * sqrt(parent->visits));
    int surprise = (parent->value - parent->expected) * SURPRISE_PERCENT / 100;
    int chosen = 0;
    int highest = INT_MIN;
    for (int rank = 0; rank < parent->child_count; rank++) {
        const TreeNode *child = &children[rank];
        if (child->solved) continue;
        int value = child->value + (child->visits == 1 ? surprise : 0);
        int priority = seen_by(parent->mover, value) + exploration / ((rank + 2) * child->visits);
        if (priority <= highest) continue;
        highest = priority;
        chosen = rank;
    }
    return &children[chosen];
}

/* Updates a node with a value from below, and returns the value to pass up. That is never worse for
 * the mover than its best solved child. */
static int back_up(const CornersSearch *search, TreeNode *node, int value)
{
    const TreeNode *children = search->tree + node->first_child;
    int best = seen_by(node->mover, value);
    int solved = 0;
    for (int i = 0; i < node->child_count; i++) {
        if (!children[i].solved) continue;
        best = int_max(best, seen_by(node->mover, children[i].value));
        solved++;
    }
    value = seen_by(node->mover, best);
    node->visits++;
    node->total += value;
    node->solved = solved == node->child_count;
    node->value = node->solved ? value : (int)(node->total / node->visits);
    return value;
}

/* Returns the nodes spent. */
static int run_round(CornersSearch *search)
{
    TreeNode *path[CORNERS_MAX_MOVES + 1] = {search->tree};
    int depth = 0;
    CornersBoard board = search->board;
    for (; path[depth]->child_count; depth++) {
        TreeNode *child = path[depth + 1] = most_promising(search, path[depth]);
        CornersMove move = corners_move_of(&search->atlas, path[depth]->mover, child->placement);
        corners_lay(&board, &move);
    }
    TreeNode *leaf = path[depth];
    int nodes = ROUND_NODES + expand(search, leaf, &board);
    int value = leaf->expected;
    for (; depth >= 0; depth--) value = back_up(search, path[depth], value);
    return nodes;
}

static void choose_at_random(CornersSearch *search)
{
    CornersMoves moves;
    corners_moves(&search->atlas, &search->board, search->tree->mover, &moves);
    CornersPlacement chosen = moves.at[rng_below(&search->rng, moves.count)];
    add_child(search, search->tree, (CornersCandidate){.placement = chosen});
}

void corners_search_start(CornersSearch *search, const CornersBoard *board, CornersSide side,
                          CornersSkill skill, uint64_t seed)
{
    /* Mix in the unplayed pieces, so that one seed gives different random numbers at each move. */
    Rng stirred = {board->unplayed[CORNERS_B] << 32 ^ board->unplayed[CORNERS_W]};
    search->rng = (Rng){seed ^ rng_next(&stirred)};
    search->board = *board;
    search->noise = SKILLS[skill].noise;
    search->nodes_left = SKILLS[skill].nodes;
    search->tree[0] = (TreeNode){.mover = side};
    search->used = 1;
    if (skill == CORNERS_RANDOM)
        choose_at_random(search);
    else
        run_round(search);
    assert(search->tree->child_count > 0 && search->tree->mover == side);
}

static bool decided(const CornersSearch *search)
{
    const TreeNode *root = search->tree;
    return search->nodes_left <= 0 || root->solved || root->child_count == 1 ||
           search->used + WIDTH > MAX_TREE_NODES;
}

bool corners_search_run(CornersSearch *search, int nodes)
{
    while (nodes > 0 && !decided(search)) {
        int spent = run_round(search);
        nodes -= spent;
        search->nodes_left -= spent;
    }
    return decided(search);
}

/* Among unsolved moves, the most visited is a safer choice than the one with the best value. A
 * solved move gets no more visits, so it competes on its exact score. */
CornersMove corners_search_move(const CornersSearch *search)
{
    const TreeNode *root = search->tree;
    const TreeNode *end = root + 1 + root->child_count;
    int most_visits = 0;
    for (const TreeNode *child = root + 1; child < end; child++)
        if (!child->solved) most_visits = int_max(most_visits, child->visits);
    const TreeNode *best = NULL;
    for (const TreeNode *child = root + 1; child < end; child++) {
        if (!child->solved && child->visits < most_visits) continue;
        if (!best || seen_by(root->mover, child->value - best->value) > 0) best = child;
    }
    assert(best);
    return corners_move_of(&search->atlas, root->mover, best->placement);
}
