/* Decides the attacks and the result of a round from its wells' streams of steps. Each well has its
 * own clock, so the streams may come late, in bursts and in any order between wells: the rulings
 * and the verdict are the same. It is plain data with no I/O, and serves live play and replays
 * alike.
 *
 * Give each well's steps in that well's order. Play a step only if referee_rule allows it, and then
 * call referee_note. Whoever runs a well adds each step that referee_next_step asks for, and need
 * not ask for rulings on its own commands. */
#pragma once

#include "replay/step.h"
#include "replay/summary.h"

enum { MAX_IN_FLIGHT = 32, NO_WELL = -1 };

/* An attack that has been sent, and has not arrived in its target's stream. */
typedef struct {
    int32_t number; /* among its sender's attacks, from 1 */
    int32_t tick;
    int16_t layers, target;
} SentAttack;

typedef struct {
    int64_t tick; /* that its stream has reached; once it is out, that of its overflow */
    bool out, won;
    Forfeit forfeit;       /* why it is out, unless it overflowed */
    int layers;            /* that it has cleared */
    int target;            /* NO_WELL in a race */
    int last_attacker;     /* whose attack arrived last, or NO_WELL */
    int buried_by;         /* the same, if it went out with rubble in it */
    int attacks, sent;     /* so far: how many, and their layers */
    int64_t longest_delay; /* in ticks, between an attack on it and the arrival */
    int in_flight;
    SentAttack flying[MAX_IN_FLIGHT]; /* its own, the oldest first */
} RefereedWell;

typedef struct {
    RoundTerms terms;
    RefereedWell wells[MAX_WELLS];
} Referee;

void referee_init(Referee *referee, const RoundTerms *terms);

typedef enum {
    RULING_PLAY,
    RULING_WAIT, /* until more of another well's stream has been played */
    RULING_REFUSE,
} Ruling;

Ruling referee_rule(const Referee *referee, int well, const Step *step);

/* Call after each tick and each accepted step, with the game as that left it. */
void referee_note(Referee *referee, int well, const Step *step, const Game *game);

/* The step that the well owes: its win, the arrival of an attack, a new target in place of one
 * that is out, or the end of a race that it has lost. Returns false if there is none. */
bool referee_next_step(const Referee *referee, int well, Step *step);

/* The step by which the well acknowledges the oldest attack from that sender, if there is one. */
bool referee_arrival(const Referee *referee, int sender, int well, Step *step);

/* The rivals of that well that are not out, and the wells still playing that aim at it. */
WellSet referee_targets(const Referee *referee, int well);
WellSet referee_attackers(const Referee *referee, int well);

/* The place of that well's team, from 1, or 0 while the streams do not tell it yet. Teams that are
 * out at the same tick share a place. In a race, those who did not finish go by their layers. */
int referee_place(const Referee *referee, int well);

typedef struct {
    bool decided;
    WellSet winners; /* none in a draw */
} RoundVerdict;

RoundVerdict referee_verdict(const Referee *referee);

/* Whether every well is out, or has taken its win. The verdict is then decided. */
bool referee_finished(const Referee *referee);

/* Gives the first well's result the ending, the length and the winners of the whole round. A round
 * that was given up before it finished keeps that ending. */
void referee_finish_result(const Referee *referee, Result *result);

/* The longest that the well has played on without an attack that was sent to it, in ticks. */
int64_t referee_longest_delay(const Referee *referee, int well);
