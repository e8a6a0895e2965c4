/* A quick first look at many landings, by the faces that each has in contact and its height. */
#pragma once

#include "well/bot/evaluation.h"

/* Writes the `most` snuggest landings, with their rough costs, and returns how many it wrote.
 * One that loses the game comes after all that do not. */
int shortlist(const Bitboard *stack, const Body *body, const Landings *landings,
              RatedLanding *rated, int most);
