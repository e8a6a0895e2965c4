/* A tree search. Each round walks down to a promising leaf, judges all of its moves, keeps the best
 * few as its children, and averages the best guess into every branch on the way. A branch whose
 * lines all reach the end of the game is solved, and counts by its exact score. */
#include "corners/thinker.h"

#include "core/rng.h"
#include "corners/game.h"
#include "corners/judge.h"

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum {
    MAX_BRANCHES = 1 << 18,
    WIDTH = 24,                    /* children kept */
    CURIOSITY = 4 * CORNERS_POINT, /* the pull toward moves that were seldom tried */
    SURPRISE_PERCENT = 70,         /* how much of a branch's surprise its untried children share */
    ROUND_NODES = 40,              /* what a round costs besides its judging */
};

static const struct {
    int nodes;
    int whim; /* the most by which chance shifts a guess; a little varies the openings */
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
    int visits; /* the first guess counts as one */
    int value;
    int expected; /* the best first guess among its children, or the final score */
    int64_t total;
} Branch;

struct CornersThinker {
    CornersAtlas atlas;
    CornersBoard board;
    Rng rng;
    int whim, nodes_left;
    int used;
    Branch tree[MAX_BRANCHES]; /* the root, then its children */
};

CornersThinker *corners_thinker_new(void)
{
    CornersThinker *thinker = malloc(sizeof *thinker);
    if (thinker) corners_atlas_init(&thinker->atlas);
    return thinker;
}

void corners_thinker_free(CornersThinker *thinker)
{
    free(thinker);
}

/* Between B's view of a value and that side's. */
static int seen_by(CornersSide side, int value)
{
    return side == CORNERS_B ? value : -value;
}

static void add_child(CornersThinker *thinker, Branch *parent, CornersCandidate candidate)
{
    int whim = rng_below(&thinker->rng, 2 * thinker->whim + 1) - thinker->whim;
    int guess = seen_by(parent->mover, candidate.guess + whim);
    if (parent->child_count++ == 0) {
        parent->first_child = thinker->used;
        parent->expected = guess;
    }
    thinker->tree[thinker->used++] = (Branch){.placement = candidate.placement,
                                              .mover = corners_other(parent->mover),
                                              .visits = 1,
                                              .value = guess,
                                              .total = guess};
}

/* Returns the nodes spent. */
static int expand(CornersThinker *thinker, Branch *leaf, const CornersBoard *board)
{
    for (int tries = 0; tries < CORNERS_SIDES; tries++) {
        CornersCandidate best[WIDTH];
        int judged =
            corners_shortlist(&thinker->atlas, &CORNERS_WEIGHTS, board, leaf->mover, best, WIDTH);
        for (int i = 0; i < int_min(judged, WIDTH); i++) add_child(thinker, leaf, best[i]);
        if (judged) return judged;
        leaf->mover = corners_other(leaf->mover);
    }
    leaf->expected = corners_lead(board, CORNERS_B) * CORNERS_POINT;
    return 0;
}

static Branch *most_promising(CornersThinker *thinker, const Branch *parent)
{
    Branch *children = thinker->tree + parent->first_child;
    int pull = (int)(CURIOSITY * sqrt(parent->visits));
    int surprise = (parent->value - parent->expected) * SURPRISE_PERCENT / 100;
    int chosen = 0;
    int highest = INT_MIN;
    for (int rank = 0; rank < parent->child_count; rank++) {
        const Branch *child = &children[rank];
        if (child->solved) continue;
        int value = child->value + (child->visits == 1 ? surprise : 0);
        int promise = seen_by(parent->mover, value) + pull / ((rank + 2) * child->visits);
        if (promise <= highest) continue;
        highest = promise;
        chosen = rank;
    }
    return &children[chosen];
}

/* Takes in a value from below, and returns the one to pass up: the mover need never accept less
 * than a solved child gives. */
static int learn(const CornersThinker *thinker, Branch *branch, int value)
{
    const Branch *children = thinker->tree + branch->first_child;
    int best = seen_by(branch->mover, value);
    int solved = 0;
    for (int i = 0; i < branch->child_count; i++) {
        if (!children[i].solved) continue;
        best = int_max(best, seen_by(branch->mover, children[i].value));
        solved++;
    }
    value = seen_by(branch->mover, best);
    branch->visits++;
    branch->total += value;
    branch->solved = solved == branch->child_count;
    branch->value = branch->solved ? value : (int)(branch->total / branch->visits);
    return value;
}

/* Returns the nodes spent. */
static int run_round(CornersThinker *thinker)
{
    Branch *path[CORNERS_MAX_MOVES + 1] = {thinker->tree};
    int depth = 0;
    CornersBoard board = thinker->board;
    for (; path[depth]->child_count; depth++) {
        Branch *child = path[depth + 1] = most_promising(thinker, path[depth]);
        CornersMove move = corners_move_of(&thinker->atlas, path[depth]->mover, child->placement);
        corners_lay(&board, &move);
    }
    Branch *leaf = path[depth];
    int nodes = ROUND_NODES + expand(thinker, leaf, &board);
    int value = leaf->expected;
    for (; depth >= 0; depth--) value = learn(thinker, path[depth], value);
    return nodes;
}

static void choose_at_random(CornersThinker *thinker)
{
    CornersMoves moves;
    corners_moves(&thinker->atlas, &thinker->board, thinker->tree->mover, &moves);
    CornersPlacement chosen = moves.at[rng_below(&thinker->rng, moves.count)];
    add_child(thinker, thinker->tree, (CornersCandidate){.placement = chosen});
}

void corners_thinker_start(CornersThinker *thinker, const CornersBoard *board, CornersSide side,
                           CornersSkill skill, uint64_t seed)
{
    /* The pieces in hand differ at every move, so one seed gives each move its own chances. */
    Rng stirred = {board->unplayed[CORNERS_B] << 32 ^ board->unplayed[CORNERS_W]};
    thinker->rng = (Rng){seed ^ rng_next(&stirred)};
    thinker->board = *board;
    thinker->whim = SKILLS[skill].whim;
    thinker->nodes_left = SKILLS[skill].nodes;
    thinker->tree[0] = (Branch){.mover = side};
    thinker->used = 1;
    if (skill == CORNERS_RANDOM)
        choose_at_random(thinker);
    else
        run_round(thinker);
    assert(thinker->tree->child_count > 0 && thinker->tree->mover == side);
}

static bool decided(const CornersThinker *thinker)
{
    const Branch *root = thinker->tree;
    return thinker->nodes_left <= 0 || root->solved || root->child_count == 1 ||
           thinker->used + WIDTH > MAX_BRANCHES;
}

bool corners_thinker_run(CornersThinker *thinker, int nodes)
{
    while (nodes > 0 && !decided(thinker)) {
        int spent = run_round(thinker);
        nodes -= spent;
        thinker->nodes_left -= spent;
    }
    return decided(thinker);
}

/* Of the open moves, the one that held the search's attention is safer than the one that now looks
 * best. A solved move draws no more visits, so it competes by its score. */
CornersMove corners_thinker_move(const CornersThinker *thinker)
{
    const Branch *root = thinker->tree;
    const Branch *end = root + 1 + root->child_count;
    int most_visits = 0;
    for (const Branch *child = root + 1; child < end; child++)
        if (!child->solved) most_visits = int_max(most_visits, child->visits);
    const Branch *best = NULL;
    for (const Branch *child = root + 1; child < end; child++) {
        if (!child->solved && child->visits < most_visits) continue;
        if (!best || seen_by(root->mover, child->value - best->value) > 0) best = child;
    }
    assert(best);
    return corners_move_of(&thinker->atlas, root->mover, best->placement);
}
