#include "fixtures.h"
#include "match/modes/modes.h"
#include "replay/round_cursor.h"

#include "base/words.h"

#include <stdio.h>
#include <string.h>

Puzzle make_puzzle(const char *well, const char *goal, const char *pieces, const char *layers)
{
    char text[4096];
    int size = sprintf(text, "well: %s\ngoal: %s\npieces: %s\n", well, goal, pieces);
    int number = 0;
    for (const char *c = layers; *c; c++) {
        if (c == layers || *c == ' ') size += sprintf(text + size, "\nlayer %d\n", ++number);
        text[size++] = (char)(*c == '/' ? '\n' : *c);
    }
    Puzzle puzzle;
    assert_string_equal(puzzle_read(&puzzle, "fixture", text, (size_t)size).cause, "");
    assert_null(rules_problem(&puzzle.rules));
    return puzzle;
}

Game make_game(const char *well, const char *goal, const char *pieces, const char *layers)
{
    Puzzle puzzle = make_puzzle(well, goal, pieces, layers);
    Game game;
    game_init(&game, &puzzle.rules, 0);
    return game;
}

void play(Game *game, const char *commands)
{
    while (*commands) {
        int length = (int)strcspn(commands, ",");
        char name[16];
        snprintf(name, sizeof name, "%.*s", length, commands);
        int command = words_find(name, COMMAND_NAMES, COMMAND_COUNT);
        if (command < 0 || !game_apply(game, (Command)command, NULL))
            fail_msg("refused: %s", commands);
        game_settle(game);
        commands += length + (commands[length] ? 2 : 0);
    }
}

void match_start_puzzle(RecordedGame *match, Puzzle puzzle)
{
    Setup setup = puzzle_setup(&puzzle);
    recorded_start(match, &setup);
}

void match_settle(RecordedGame *match)
{
    while (game_is_busy(&match->game)) recorded_tick(match);
}

void assert_replays(RecordedGame *match)
{
    Bytes file = recorded_replay(match, 0);
    Replay replay;
    ReplayCursor cursor;
    assert_string_equal(replay_open(&replay, file.at, file.size).cause, "");
    assert_string_equal(replay_verify(&cursor, &replay).cause, "");
    assert_memory_equal(&cursor.game.climber.pose, &match->game.climber.pose, sizeof(Pose));

    RecordedGame resumed;
    recorded_resume(&resumed, &replay, &cursor);
    assert_int_equal(history_can_undo(&resumed.history), history_can_undo(&match->history));
    recorded_free(&resumed);
    bytes_free(&file);
}
