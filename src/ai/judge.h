/* How bad a stack is to go on from. */
#ifndef WELLFALL_AI_JUDGE_H
#define WELLFALL_AI_JUDGE_H

#include "ai/network.h"
#include "ai/reach.h"
#include "ai/terrain.h"
#include "core/rules.h"

/* A cost from here up is a lost game. */
enum { COST_LOST = 1 << 30 };

typedef struct {
    const Terrain *terrain;
    const Network *network; /* used instead, unless it is NULL */
} Judge;

/* The tuned judge for these rules. */
Judge judge_for(const Rules *rules);

/* Lower is better. */
int judge_cost(const Judge *judge, const Stack *stack);

typedef struct {
    Spot spot;
    int cost;
} Verdict;

enum { MAX_VERDICTS = 32 };

/* Judges the stack that each landing would leave, and returns how many verdicts there are. Where
 * landings are many, only those that lie snug and low are judged. */
int judge_landings(const Judge *judge, const Stack *stack, const Body *body,
                   const Landings *landings, Verdict verdicts[MAX_VERDICTS], Nodes *nodes);

#endif
