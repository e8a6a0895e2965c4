/* Many players for one server. server_bench.py runs it; see docs/contributing/figures.md. */
#include "base/words.h"
#include "tools/load/runs.h"

#include <stdio.h>
#include <string.h>

static const char USAGE[] = "usage: load matches URL COUNT SECONDS MESSAGES_FILE\n"
                            "       load relay URL SEATS_FILE MESSAGES_FILE\n"
                            "       load bad-lines URL COUNT AT_ONCE\n";

int main(int argc, char **argv)
{
    ServerAddress server;
    int64_t count = 0;
    int64_t second = 0;
    bool has_server = argc >= 5 && !server_address_parse(&server, argv[2], NULL).kind;
    bool has_numbers = has_server && words_number(argv[3], 1, 100000, &count) &&
                       words_number(argv[4], 1, 100000, &second);
    if (has_server && argc == 5 && strcmp(argv[1], "relay") == 0)
        return run_relay(&server, argv[3], argv[4]);
    if (has_numbers && argc == 6 && strcmp(argv[1], "matches") == 0)
        return run_matches(&server, (int)count, (int)second, argv[5]);
    if (has_numbers && argc == 5 && strcmp(argv[1], "bad-lines") == 0)
        return run_bad_lines(&server, (int)count, (int)second);
    fputs(USAGE, stderr);
    return 2;
}
