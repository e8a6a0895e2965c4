/* Tunes the bot's weights, and prints them as a C file for src/well/bot/evaluation. See
 * docs/contributing/bot.md. */
#include "base/words.h"
#include "tune.h"

#include <stdio.h>

typedef enum { TUNE_TERRAIN, TUNE_BASIC, TUNE_EXTENDED, TUNE_COUNT } TuneTarget;

static const char *const TARGET_NAMES[TUNE_COUNT] = {"terrain", "basic", "extended"};

static const TrainingPlan PLANS[TUNE_COUNT] = {
    [TUNE_BASIC] = {SET_BASIC, .usual_height = 5, .tallest = 9, .discount = 0.9F,
                    .explore_percent = 10},
    [TUNE_EXTENDED] = {SET_EXTENDED, .usual_height = 17, .tallest = 17, .discount = 0.98F,
                       .explore_percent = 5},
};

static const char *const DECLARATIONS[TUNE_COUNT] = {
    "#include \"well/bot/evaluation/terrain.h\"\n\nconst Terrain TERRAIN_TUNED",
    "#include \"well/bot/evaluation/network.h\"\n\nconst Network NETWORK_BASIC",
    "#include \"well/bot/evaluation/network.h\"\n\nconst Network NETWORK_EXTENDED",
};

static void print_weight(int index, int weight)
{
    printf("%s%d,", index % 16 ? "" : "\n", weight);
}

int main(int argc, char **argv)
{
    int target = argc == 3 ? words_find(argv[1], TARGET_NAMES, TUNE_COUNT) : -1;
    int64_t rounds = 0;
    if (target < 0 || !words_number(argv[2], 1, 100000, &rounds)) {
        fputs("usage: wellfall-tune terrain|basic|extended ROUNDS, from 1 to 100000\n", stderr);
        return 2;
    }

    static Network network;
    Terrain terrain;
    if (target == TUNE_TERRAIN)
        evolve_terrain(&terrain, (int)rounds);
    else
        learn_network(&network, &PLANS[target], (int)rounds);
    printf("/* Written by `wellfall-tune %s %d`. */\n/* clang-format off */\n%s = {{",
           TARGET_NAMES[target], (int)rounds, DECLARATIONS[target]);
    for (int i = 0; i < (target == TUNE_TERRAIN ? TERRAIN_COUNT : WEIGHT_COUNT); i++)
        print_weight(i, target == TUNE_TERRAIN ? terrain.weights[i] : network.weights[i]);
    printf("\n}};\n");
    return fflush(stdout) != 0 || ferror(stdout);
}
