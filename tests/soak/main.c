/* soak COMMANDS SEED: shares so many random commands evenly among the modes. */
#include "soak.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static Totals totals[MODE_COUNT];
static Mode mode;

void soak_fail(const char *invariant, const char *file, int line)
{
    fprintf(stderr, "%s:%d: in game %" PRId64 " of %s, this does not hold: %s\n", file, line,
            totals[mode].games + 1, MODES[mode].name, invariant);
    abort();
}

static bool read_number(const char *text, int64_t *number)
{
    char *end = NULL;
    *number = strtoll(text, &end, 10);
    return end != text && !*end && *number >= 0;
}

static void print_row(const Totals *row)
{
    printf("%-9s", MODES[mode].name);
    const int64_t cells[] = {row->commands, row->refused, row->undone, row->games,
                             row->wins,     row->pieces,  row->layers};
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) printf(" %9" PRId64, cells[i]);
    putchar('\n');
    fflush(stdout);
}

int main(int argc, char **argv)
{
    int64_t commands = 0;
    int64_t seed = 0;
    if (argc != 3 || !read_number(argv[1], &commands) || !read_number(argv[2], &seed)) {
        fputs("usage: soak COMMANDS SEED\n", stderr);
        return 2;
    }
    puts("mode       commands   refused    undone     games       won    pieces    layers");
    Rng seeds = {(uint64_t)seed};
    for (mode = 0; mode < MODE_COUNT; mode++) {
        Rng rng = {rng_next(&seeds)};
        Totals *row = &totals[mode];
        for (; row->commands <= commands / MODE_COUNT; row->games++) {
            if (mode == MODE_CORNERS)
                soak_corners(&rng, row);
            else
                soak_well(mode, &rng, row);
        }
        print_row(row);
    }
    return 0;
}
