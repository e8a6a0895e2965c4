/* A cheap filter before the real evaluation, which prefers low landings with many faces in
 * contact. */
#pragma once

#include "well/bot/evaluation.h"

/* Writes up to `most` landings with their rough costs, best first, and returns how many. Landings
 * that lose the game come last. */
int shortlist(const Bitboard *stack, const Body *body, const Landings *landings,
              RatedLanding *rated, int most);
