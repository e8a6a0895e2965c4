/* Fits the weights of the Corners evaluation from scratch, and prints
 * src/corners/evaluation_weights.c. See docs/contributing/bot.md.
 *
 * Each round is self-play, one move deep and with some random moves. Every position is labelled
 * from the estimates that follow it (TD(lambda)), and the weights are then found by least
 * squares. */
#include "base/words.h"
#include "corners/evaluation.h"
#include "corners/game.h"
#include "well/rng.h"

#include <math.h>
#include <stdio.h>

enum { N = CORNERS_FEATURES, NEAR_BEST = 12 };
static const double LAMBDA = 0.6;
static const double RIDGE = 20;
static const double MEMORY = 0.6; /* the share of earlier rounds' data that a round keeps */

/* The normal equations of one stage, with their right-hand side as the last column. */
typedef struct {
    double rows[N][N + 1];
} NormalEquations;

typedef struct {
    CornersSide side;
    int stage, lead;
    int16_t features[N];
    double best_estimate; /* of the best move available at this ply */
    bool explored;
} Ply;

static void observe(NormalEquations *equations, const int16_t *features, double gain)
{
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) equations->rows[i][j] += features[i] * features[j];
        equations->rows[i][N] += features[i] * gain;
    }
}

static void play_game(const CornersAtlas *atlas, const CornersWeights *weights, Rng *rng,
                      NormalEquations *equations)
{
    CornersBoard board = corners_board_empty();
    Ply plies[CORNERS_MAX_MOVES];
    int count = 0;
    CornersSide side = CORNERS_B;
    for (int passes = 0; passes < CORNERS_SIDES; side = corners_other(side)) {
        CornersCandidate best[NEAR_BEST];
        int moves = corners_shortlist(atlas, weights, &board, side, best, NEAR_BEST);
        passes = moves ? 0 : passes + 1;
        if (!moves) continue;
        int rank =
            rng_below(rng, count < 4 ? 1 : 5) ? 0 : rng_below(rng, int_min(moves, NEAR_BEST));
        CornersPlacement placement = best[rank].placement;
        bool random_move = rng_below(rng, 25) == 0;
        if (random_move) {
            CornersMoves all;
            corners_moves(atlas, &board, side, &all);
            placement = all.at[rng_below(rng, all.count)];
        }
        Ply *ply = &plies[count++];
        *ply = (Ply){side, corners_stage(&board), .best_estimate = best[0].estimate,
                     .explored = random_move || rank > 0};
        CornersMove move = corners_move_of(atlas, side, placement);
        corners_lay(&board, &move);
        ply->lead = corners_lead(&board, side) * CORNERS_POINT;
        corners_features(&board, side, ply->features);
    }

    double outcome = corners_lead(&board, CORNERS_B) * CORNERS_POINT;
    while (count--) {
        const Ply *ply = &plies[count];
        int sign = ply->side == CORNERS_B ? 1 : -1;
        observe(&equations[ply->stage], ply->features, outcome * sign - ply->lead);
        /* What follows an exploratory move says nothing about the position before it. */
        double trust = ply->explored ? 0 : LAMBDA;
        outcome = trust * outcome + (1 - trust) * ply->best_estimate * sign;
    }
}

/* The ridge makes the matrix positive definite, so elimination needs no pivoting. */
static void solve(NormalEquations equations, int16_t *weights)
{
    double(*rows)[N + 1] = equations.rows;
    for (int i = 0; i < N; i++) rows[i][i] += RIDGE;
    for (int pivot = 0; pivot < N; pivot++) {
        for (int i = 0; i < N; i++) {
            double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
            for (int j = pivot; j <= N; j++) rows[i][j] -= factor * rows[pivot][j];
        }
    }
    for (int i = 0; i < N; i++) weights[i] = (int16_t)lround(rows[i][N] / rows[i][i]);
}

static void fade(NormalEquations *equations)
{
    for (int i = 0; i < N; i++)
        for (int j = 0; j <= N; j++) equations->rows[i][j] *= MEMORY;
}

static void print_weights(const CornersWeights *weights, char **argv)
{
    printf("/* Written by `wellfall-corners-fit %s %s | clang-format`. */\n", argv[1], argv[2]);
    printf("#include \"corners/evaluation.h\"\n\nconst CornersWeights CORNERS_WEIGHTS = {{\n");
    for (int stage = 0; stage < CORNERS_STAGES; stage++)
        for (int i = 0; i < N; i++)
            printf("%s%d%s", i ? "" : "{", weights->stages[stage][i], i < N - 1 ? ", " : "},\n");
    printf("}};\n");
}

int main(int argc, char **argv)
{
    int64_t rounds = 0;
    int64_t games = 0;
    if (argc != 3 || !words_number(argv[1], 1, 1000, &rounds) ||
        !words_number(argv[2], 1, 1000000, &games)) {
        fprintf(stderr, "usage: wellfall-corners-fit ROUNDS GAMES_A_ROUND\n");
        return 2;
    }
    static NormalEquations equations[CORNERS_STAGES];
    CornersWeights weights = {0};
    CornersAtlas atlas;
    corners_atlas_init(&atlas);
    Rng rng = {1};
    for (int round = 0; round < rounds; round++) {
        for (int game = 0; game < games; game++) play_game(&atlas, &weights, &rng, equations);
        for (int stage = 0; stage < CORNERS_STAGES; stage++) {
            solve(equations[stage], weights.stages[stage]);
            fade(&equations[stage]);
        }
    }
    print_weights(&weights, argv);
    return 0;
}
