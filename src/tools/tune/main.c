/* Finds the bot's weights, and prints them as a C file for src/ai. See docs/bot.md. */
#include "base/words.h"
#include "tune.h"

#include <stdio.h>

typedef enum { JOB_TERRAIN, JOB_BASIC, JOB_EXTENDED, JOB_COUNT } Job;

static const char *const JOB_NAMES[JOB_COUNT] = {"terrain", "basic", "extended"};

static const Course COURSES[JOB_COUNT] = {
    [JOB_BASIC] = {SET_BASIC, .usual_height = 5, .tallest = 9, .patience = 0.9F,
                   .stray_percent = 10},
    [JOB_EXTENDED] = {SET_EXTENDED, .usual_height = 17, .tallest = 17, .patience = 0.98F,
                      .stray_percent = 5},
};

static const char *const DECLARATIONS[JOB_COUNT] = {
    "#include \"well/bot/terrain.h\"\n\nconst Terrain TERRAIN_TUNED",
    "#include \"well/bot/network.h\"\n\nconst Network NETWORK_BASIC",
    "#include \"well/bot/network.h\"\n\nconst Network NETWORK_EXTENDED",
};

static void print_weight(int index, int weight)
{
    printf("%s%d,", index % 16 ? "" : "\n", weight);
}

int main(int argc, char **argv)
{
    int job = argc == 3 ? words_find(argv[1], JOB_NAMES, JOB_COUNT) : -1;
    int64_t rounds = 0;
    if (job < 0 || !words_number(argv[2], 1, 100000, &rounds)) {
        fputs("usage: wellfall-tune terrain|basic|extended ROUNDS, from 1 to 100000\n", stderr);
        return 2;
    }

    static Network network;
    Terrain terrain;
    if (!(job == JOB_TERRAIN ? evolve_terrain(&terrain, (int)rounds)
                             : learn_network(&network, &COURSES[job], (int)rounds))) {
        fputs("wellfall-tune: not enough memory\n", stderr);
        return 1;
    }
    printf("/* Written by `wellfall-tune %s %d`. */\n/* clang-format off */\n%s = {{",
           JOB_NAMES[job], (int)rounds, DECLARATIONS[job]);
    for (int i = 0; i < (job == JOB_TERRAIN ? TERRAIN_COUNT : WEIGHT_COUNT); i++)
        print_weight(i, job == JOB_TERRAIN ? terrain.weights[i] : network.weights[i]);
    printf("\n}};\n");
    return fflush(stdout) != 0 || ferror(stdout);
}
