/* The cross-entropy method. Each generation samples weights round a mean, plays the same pieces
 * with each sample, and moves the mean and the spread toward those of the best few. */
#include "tune.h"
#include "well/bot/navigator.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { POPULATION = 48, ELITE = 10, TRIAL_PIECES = 1500, FIRST_SPREAD = 100, LOSS_PENALTY = 300 };

typedef struct {
    Terrain terrain;
    int penalty;
} Candidate;

/* Returns a penalty. Good weights seldom lose, so stack height is what tells them apart. */
static int trial(Navigator *navigator, const Terrain *terrain, Rng seeds)
{
    Rules rules = rules_preset(PRESET_WILD);
    rules.well.y = 8;
    rules.randomizer = RANDOMIZER_UNIFORM;
    rules.start_level = rules.preview = 0;
    rules.hold = false;
    Evaluation evaluation = {.terrain = terrain};
    navigator->evaluation = &evaluation;

    int penalty = 0;
    Game game = {.seats[0].phase = PHASE_OVER};
    for (int i = 0; i < TRIAL_PIECES; i++) {
        if (game_is_over(&game)) game_init(&game, &rules, rng_next(&seeds));
        navigator_play_piece(navigator, &game);
        penalty += game_is_over(&game) ? LOSS_PENALTY : grid_stack_height(&game.grid);
    }
    navigator->evaluation = NULL;
    return penalty;
}

/* Approximately normal, with a standard deviation of 1. */
static double random_normal(Rng *rng)
{
    double sum = -6;
    for (int i = 0; i < 12; i++) sum += random_fraction(rng);
    return sum;
}

static int compare_candidates(const void *a, const void *b)
{
    return ((const Candidate *)a)->penalty - ((const Candidate *)b)->penalty;
}

/* The noise stops the spread from collapsing before the mean has converged. */
static void follow_elite(const Candidate *elite, Terrain *mean, double *spread, double noise)
{
    for (int i = 0; i < TERRAIN_COUNT; i++) {
        double sum = 0;
        double squares = 0;
        for (int e = 0; e < ELITE; e++) {
            sum += elite[e].terrain.weights[i];
            squares += pow(elite[e].terrain.weights[i] - mean->weights[i], 2);
        }
        mean->weights[i] = (int)lround(sum / ELITE);
        spread[i] = sqrt((squares / ELITE + spread[i] * spread[i]) / 2 + noise * noise);
    }
}

void evolve_terrain(Terrain *terrain, int generations)
{
    Navigator *navigator = navigator_new(SKILL_BEST, TUNING_SEED);
    Rng rng = {TUNING_SEED};
    double spread[TERRAIN_COUNT];
    for (int i = 0; i < TERRAIN_COUNT; i++) terrain->weights[i] = (int)(spread[i] = FIRST_SPREAD);

    for (int generation = 0; generation < generations; generation++) {
        Candidate candidates[POPULATION];
        Rng seeds = {rng_next(&rng)};
        for (Candidate *each = candidates; each < candidates + POPULATION; each++) {
            for (int i = 0; i < TERRAIN_COUNT; i++)
                each->terrain.weights[i] =
                    terrain->weights[i] + (int)(spread[i] * random_normal(&rng));
            each->penalty = trial(navigator, &each->terrain, seeds);
        }
        qsort(candidates, POPULATION, sizeof *candidates, compare_candidates);
        follow_elite(candidates, terrain, spread, 10.0 * (generations - generation) / generations);
        int median = candidates[POPULATION / 2].penalty;
        fprintf(stderr, "generation %d of %d: median penalty %.3f\n", generation + 1, generations,
                (double)median / TRIAL_PIECES);
    }
    free(navigator);
}
