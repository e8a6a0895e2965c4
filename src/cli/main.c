#include "base/memory.h"
#include "base/words.h"
#include "cli/commands.h"
#include "platform/os/signals.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name, *usage, *help;
    int groups;
    int (*run)(const Options *options);
} Subcommand;

/* clang-format off */
static const Subcommand SUBCOMMANDS[] = {
    {"", "[OPTION...]", "Open the title menu", TAKES_WINDOW | TAKES_SERVER, cmd_title},
    {"play", "[OPTION...]", "Start a game at once",
     TAKES_RULES | TAKES_PUZZLE | TAKES_WINDOW | TAKES_BOT | TAKES_SKILL | TAKES_AIM | TAKES_RECORD |
     TAKES_SERVER, cmd_play},
    {"replay", "FILE [OPTION...]", "Watch a replay or a short link, or open a game of Corners", TAKES_FILE | TAKES_WINDOW, cmd_replay},
    {"bench", "[OPTION...]", "Measure frame times and draw calls", TAKES_WINDOW, cmd_bench},
    {"sim", "[OPTION...]", "Play by text: a command a line in, a JSON state a line out",
     TAKES_RULES | TAKES_PUZZLE | TAKES_SKILL | TAKES_AIM | TAKES_RECORD, cmd_sim},
    {"bot", "[OPTION...]", "Let the bot play, and count its pieces",
     TAKES_RULES | TAKES_SKILL | TAKES_AIM | TAKES_GAMES | TAKES_JSON | TAKES_RECORD | TAKES_SERVER,
     cmd_bot},
    {"verify", "FILE", "Check a replay, and print its last state", TAKES_FILE, cmd_verify},
    {"solve", "[FILE]", "Solve a puzzle, or every bundled one", TAKES_FILE, cmd_solve},
    {"gtp", "[OPTION...]", "The Corners engine, by the Go Text Protocol", TAKES_SKILL | TAKES_SEED,
     cmd_gtp},
    {"scores", "[OPTION...]", "Print the score tables", TAKES_JSON | TAKES_ALL, cmd_scores},
    {"export", "FILE", "Write your games, progress, settings and puzzles to a zip file", TAKES_FILE, cmd_export},
    {"import", "FILE", "Merge such a file with what is here", TAKES_FILE, cmd_import},
};
/* clang-format on */

static int print_help(const Subcommand *only)
{
    int groups = 0;
    for (const Subcommand *each = SUBCOMMANDS; each < SUBCOMMANDS + COUNT_OF(SUBCOMMANDS); each++) {
        if (only && each != only) continue;
        printf("wellfall %s %-*s%s\n", each->name, 24 - (int)strlen(each->name), each->usage,
               each->help);
        groups |= each->groups;
    }
    printf("\nOptions:\n");
    options_print_help(groups);
    printf("  --help, --version\n");
    return flush_output("cannot write to standard output");
}

int main(int argc, char **argv)
{
    signals_survive_failed_writes();
    const char *names[COUNT_OF(SUBCOMMANDS)];
    for (int i = 0; i < COUNT_OF(SUBCOMMANDS); i++) names[i] = SUBCOMMANDS[i].name;
    bool named = argc > 1 && argv[1][0] != '-';
    int index = named ? words_find(argv[1], names, COUNT_OF(SUBCOMMANDS)) : 0;

    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
            return print_help(named && index >= 0 ? &SUBCOMMANDS[index] : NULL);
        if (strcmp(argv[i], "--version") == 0) {
            puts("wellfall " WELLFALL_VERSION);
            return flush_output("cannot write to standard output");
        }
    }
    if (index < 0) {
        char list[256];
        return fail(EXIT_WRONG_CALL, "'%.60s' is not a command; there are %s", argv[1],
                    words_list(list, sizeof list, names + 1, COUNT_OF(SUBCOMMANDS) - 1));
    }

    const Subcommand *subcommand = &SUBCOMMANDS[index];
    int first = named ? 2 : 1;
    Options options;
    int status = options_parse(&options, named ? subcommand->name : "wellfall", subcommand->groups,
                               argc - first, argv + first);
    return status == EXIT_OK ? subcommand->run(&options) : status;
}
