/* Temporal-difference learning. A lost game has risk 1, and the risk of any other stack is the
 * mean, over the possible pieces, of the risk after the best landing. The network plays many games
 * side by side, and for each stack is trained toward its own current estimate of that mean. */
#include "base/memory.h"
#include "model.h"
#include "tune.h"

#include <math.h>
#include <stdio.h>

enum {
    GAMES = 256,        /* games played side by side */
    USUAL_PERCENT = 70, /* of them in a well of the usual height */
    DRAWS = 4,          /* pieces tried for one sample */
    MEMORY = 8192,      /* the latest samples, from which a batch is drawn */
    BATCH = 128,
    FRESH_PER_BATCH = 16,
    BATCHES_PER_ROUND = 1000,
};

static const float FIRST_RATE = 0.002F; /* it falls evenly to nothing */

typedef struct {
    const TrainingPlan *plan;
    TrainedNetwork model;
    Evaluation evaluation;
    Rng rng;
    BodyCache bodies;
    Reach reach;
    Landings landings;
    Shape pool[SHAPE_COUNT];
    int pool_size;
    Bitboard wells[GAMES];
    TrainingSample memory[MEMORY];
    int64_t samples, losses;
} Trainer;

static void reset_well(Trainer *trainer, Bitboard *stack)
{
    const TrainingPlan *plan = trainer->plan;
    int height = MIN_HEIGHT + rng_below(&trainer->rng, plan->tallest - MIN_HEIGHT + 1);
    if (rng_below(&trainer->rng, 100) < USUAL_PERCENT) height = plan->usual_height;
    *stack = (Bitboard){.size = {NETWORK_SIDE, height, NETWORK_SIDE}};
}

/* Draws without repeats within one sample, which lowers the variance of the mean. */
static Shape draw(Trainer *trainer, int drawn)
{
    int pick = drawn + rng_below(&trainer->rng, trainer->pool_size - drawn);
    Shape shape = trainer->pool[pick];
    trainer->pool[pick] = trainer->pool[drawn];
    trainer->pool[drawn] = shape;
    return shape;
}

static int rate_landings(Trainer *trainer, const Bitboard *stack, const Body *body,
                         RatedLanding *rated)
{
    NodeCount budget = NODES_UNLIMITED;
    PackedPose start = body->spawn;
    start.y = (uint8_t)stack->size.y;
    reach_find_landings(&trainer->reach, body, stack, start, &trainer->landings);
    return evaluation_landings(&trainer->evaluation, stack, body, &trainer->landings, rated,
                               &budget);
}

/* The best of `tries` landings drawn at random, or the best of all if `tries` is 0. */
static RatedLanding pick(Trainer *trainer, const RatedLanding *rated, int count, int tries)
{
    RatedLanding best = {.cost = INT32_MAX};
    for (int i = 0; i < (tries ? tries : count); i++) {
        RatedLanding landing = rated[tries ? rng_below(&trainer->rng, count) : i];
        if (landing.cost < best.cost) best = landing;
    }
    return best;
}

static void play_sample(Trainer *trainer)
{
    Bitboard *stack = &trainer->wells[trainer->samples % GAMES];
    TrainingSample *sample = &trainer->memory[trainer->samples++ % MEMORY];
    network_inputs_read(&sample->inputs, stack);
    sample->room = bitboard_room(stack);

    const Body *body = NULL;
    RatedLanding rated[MAX_RATED_LANDINGS];
    int count = 0;
    double risk = 0;
    for (int drawn = 0; drawn < DRAWS; drawn++) {
        body = body_cached(&trainer->bodies, draw(trainer, drawn),
                           (Cell){NETWORK_SIDE, 0, NETWORK_SIDE});
        count = rate_landings(trainer, stack, body, rated);
        int cost = int_min(0, pick(trainer, rated, count, 0).cost);
        risk += exp((double)cost / NETWORK_ONE / NETWORK_ONE) / DRAWS;
    }
    sample->log_risk = (float)log(trainer->plan->discount * risk);

    bool explores = rng_below(&trainer->rng, 100) < trainer->plan->explore_percent;
    RatedLanding played =
        pick(trainer, rated, count, explores ? 1 + rng_below(&trainer->rng, 16) : 0);
    Bitboard before = *stack;
    bitboard_place(stack, &before, body, played.pose);
    if (bitboard_room(stack) >= 0) return;
    trainer->losses++;
    reset_well(trainer, stack);
}

/* Returns the sum of the squared errors. */
static double train_batch(Trainer *trainer, float rate)
{
    for (int i = 0; i < FRESH_PER_BATCH; i++) play_sample(trainer);
    int remembered = trainer->samples < MEMORY ? (int)trainer->samples : MEMORY;
    double squares = 0;
    for (int i = 0; i < BATCH; i++) {
        const TrainingSample *sample = &trainer->memory[rng_below(&trainer->rng, remembered)];
        squares += pow(model_accumulate(&trainer->model, sample), 2);
    }
    model_step(&trainer->model, rate);
    return squares;
}

void learn_network(Network *network, const TrainingPlan *plan, int rounds)
{
    Trainer *trainer = NEW(Trainer);
    trainer->plan = plan;
    trainer->evaluation.network = network;
    trainer->rng = (Rng){TUNING_SEED};
    Rules rules = {.well = {NETWORK_SIDE, plan->usual_height, NETWORK_SIDE}, .set = plan->set};
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        if (rules_allow_shape(&rules, shape)) trainer->pool[trainer->pool_size++] = shape;
    for (int i = 0; i < GAMES; i++) reset_well(trainer, &trainer->wells[i]);
    model_randomise(&trainer->model, &trainer->rng);
    model_export(&trainer->model, network);

    for (int round = 0; round < rounds; round++) {
        double squares = 0;
        trainer->losses = 0;
        for (int batch = 0; batch < BATCHES_PER_ROUND; batch++) {
            float left = 1 - ((float)round + (float)batch / BATCHES_PER_ROUND) / (float)rounds;
            squares += train_batch(trainer, FIRST_RATE * left);
            model_export(&trainer->model, network);
        }
        fprintf(stderr, "round %d of %d: error %.3f, %d games lost\n", round + 1, rounds,
                sqrt(squares / BATCHES_PER_ROUND / BATCH), (int)trainer->losses);
    }
    free(trainer);
}
