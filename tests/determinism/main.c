/* The program that scripts/check-determinism builds four ways. `record N` writes the replays of N
 * seeded games, each after its size; `replay N` reads them and prints each one's last hash. */
#include "base/words.h"
#include "player.h"
#include "replay/round_cursor.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MOST_PIECES = 150 };

static bool record(int64_t games)
{
    for (uint64_t seed = 0; seed < (uint64_t)games; seed++) {
        RecordedGame recorded;
        Rules rules = player_rules(seed);
        recorded_init(&recorded, &rules, seed);
        Player player = player_new(seed);
        player.care = seed % 5 ? 6 : 100; /* care is what takes the time, and what clears layers */
        player_play(&player, &recorded, MOST_PIECES);
        Bytes file = recorded_replay(&recorded, 0);
        fwrite(&file.size, sizeof file.size, 1, stdout);
        fwrite(file.at, 1, file.size, stdout);
        bytes_free(&file);
        recorded_free(&recorded);
    }
    return fflush(stdout) == 0;
}

static bool replay_all(int64_t games)
{
    static uint8_t file[1 << 20];
    int pieces = 0;
    int layers = 0;
    for (int64_t game = 0; game < games; game++) {
        size_t size = 0;
        if (fread(&size, sizeof size, 1, stdin) != 1 || size > sizeof file) return false;
        Replay replay;
        ReplayCursor cursor;
        Error error = replay_open(&replay, file, fread(file, 1, size, stdin));
        if (!error.kind) error = replay_verify(&cursor, &replay);
        if (error.kind) {
            fprintf(stderr, "game %" PRId64 ": %s\n", game, error.cause);
            return false;
        }
        printf("%08" PRIx32 "\n", summary_hash(&cursor.game));
        pieces += cursor.game.scoring.pieces;
        layers += cursor.game.scoring.layers;
    }
    printf("%" PRId64 " games, %d pieces, %d layers\n", games, pieces, layers);
    return true;
}

int main(int argc, char **argv)
{
    int64_t games = 0;
    if (argc == 3 && words_number(argv[2], 1, 1000000, &games)) {
        if (strcmp(argv[1], "record") == 0) return !record(games);
        if (strcmp(argv[1], "replay") == 0) return !replay_all(games);
    }
    fputs("usage: determinism record|replay GAMES\n", stderr);
    return 2;
}
