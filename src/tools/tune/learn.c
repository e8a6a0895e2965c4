/* The risk of a stack is the mean, over the pieces that may come, of the risk that the best landing
 * leaves, and a lost game has risk 1. The network plays many games side by side, and is taught
 * that mean, as it now sees it, for each stack that it meets. */
#include "model.h"
#include "tune.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    TABLES = 256,       /* games played side by side */
    USUAL_PERCENT = 70, /* of them in a well of the usual height */
    DRAWS = 4,          /* pieces tried for one lesson */
    MEMORY = 8192,      /* the latest lessons, from which a batch is drawn */
    BATCH = 128,
    FRESH_PER_BATCH = 16,
    BATCHES_PER_ROUND = 1000,
};

static const float FIRST_RATE = 0.002F; /* it falls evenly to nothing */

typedef struct {
    const Course *course;
    Model model;
    Evaluation evaluation;
    Rng rng;
    BodyCache bodies;
    Reach reach;
    Landings landings;
    Shape pool[SHAPE_COUNT];
    int pool_size;
    Stack tables[TABLES];
    Lesson memory[MEMORY];
    int64_t lessons, losses;
} School;

static void clear_table(School *school, Stack *stack)
{
    const Course *course = school->course;
    int height = MIN_HEIGHT + rng_below(&school->rng, course->tallest - MIN_HEIGHT + 1);
    if (rng_below(&school->rng, 100) < USUAL_PERCENT) height = course->usual_height;
    *stack = (Stack){.size = {SIGN_SIDE, height, SIGN_SIDE}};
}

/* Draws without repeats within one lesson, which steadies the mean. */
static Shape draw(School *school, int drawn)
{
    int pick = drawn + rng_below(&school->rng, school->pool_size - drawn);
    Shape shape = school->pool[pick];
    school->pool[pick] = school->pool[drawn];
    school->pool[drawn] = shape;
    return shape;
}

static int evaluation_piece(School *school, const Stack *stack, const Body *body, Verdict *verdicts)
{
    Nodes nodes = INT32_MAX;
    Spot start = body->spawn;
    start.y = (uint8_t)stack->size.y;
    reach_begin(&school->reach, body, stack, start);
    reach_flood(&school->reach, &nodes);
    reach_landings(&school->reach, &school->landings);
    return evaluation_landings(&school->evaluation, stack, body, &school->landings, verdicts,
                               &nodes);
}

/* The best of `tries` verdicts drawn at random, or with no tries the best of all. */
static Verdict pick(School *school, const Verdict *verdicts, int count, int tries)
{
    Verdict best = {.cost = INT32_MAX};
    for (int i = 0; i < (tries ? tries : count); i++) {
        Verdict verdict = verdicts[tries ? rng_below(&school->rng, count) : i];
        if (verdict.cost < best.cost) best = verdict;
    }
    return best;
}

static void play_lesson(School *school)
{
    Stack *stack = &school->tables[school->lessons % TABLES];
    Lesson *lesson = &school->memory[school->lessons++ % MEMORY];
    network_inputs_read(&lesson->inputs, stack);
    lesson->room = stack_room(stack);

    const Body *body = NULL;
    Verdict verdicts[MAX_VERDICTS];
    int count = 0;
    double risk = 0;
    for (int drawn = 0; drawn < DRAWS; drawn++) {
        body = body_cached(&school->bodies, draw(school, drawn), (Cell){SIGN_SIDE, 0, SIGN_SIDE});
        count = evaluation_piece(school, stack, body, verdicts);
        int cost = int_min(0, pick(school, verdicts, count, 0).cost);
        risk += exp((double)cost / NETWORK_ONE / NETWORK_ONE) / DRAWS;
    }
    lesson->log_risk = (float)log(school->course->patience * risk);

    bool strays = rng_below(&school->rng, 100) < school->course->stray_percent;
    Verdict played = pick(school, verdicts, count, strays ? 1 + rng_below(&school->rng, 16) : 0);
    Stack before = *stack;
    stack_place(stack, &before, body, played.spot);
    if (stack_room(stack) >= 0) return;
    school->losses++;
    clear_table(school, stack);
}

/* Returns the sum of the squared errors. */
static double study_batch(School *school, float rate)
{
    for (int i = 0; i < FRESH_PER_BATCH; i++) play_lesson(school);
    int remembered = school->lessons < MEMORY ? (int)school->lessons : MEMORY;
    double squares = 0;
    for (int i = 0; i < BATCH; i++) {
        const Lesson *lesson = &school->memory[rng_below(&school->rng, remembered)];
        squares += pow(model_study(&school->model, lesson), 2);
    }
    model_step(&school->model, rate);
    return squares;
}

bool learn_network(Network *network, const Course *course, int rounds)
{
    School *school = calloc(1, sizeof *school);
    if (!school) return false;
    school->course = course;
    school->evaluation.network = network;
    school->rng = (Rng){TUNING_SEED};
    Rules rules = {.well = {SIGN_SIDE, course->usual_height, SIGN_SIDE}, .set = course->set};
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        if (rules_deal_shape(&rules, shape)) school->pool[school->pool_size++] = shape;
    for (int i = 0; i < TABLES; i++) clear_table(school, &school->tables[i]);
    model_randomise(&school->model, &school->rng);
    model_export(&school->model, network);

    for (int round = 0; round < rounds; round++) {
        double squares = 0;
        school->losses = 0;
        for (int batch = 0; batch < BATCHES_PER_ROUND; batch++) {
            float left = 1 - ((float)round + (float)batch / BATCHES_PER_ROUND) / (float)rounds;
            squares += study_batch(school, FIRST_RATE * left);
            model_export(&school->model, network);
        }
        fprintf(stderr, "round %d of %d: error %.3f, %d games lost\n", round + 1, rounds,
                sqrt(squares / BATCHES_PER_ROUND / BATCH), (int)school->losses);
    }
    free(school);
    return true;
}
