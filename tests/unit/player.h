/* A seeded stand-in for a person, for whatever needs games to record. It uses every command, takes
 * its time, clears layers and in the end loses. Unlike the bot it never changes, and is cheap. */
#pragma once

#include "replay/recorded_game.h"

#include <limits.h>

enum { PLAYER_PLAN = 40 };

typedef struct {
    Rng rng;
    int care; /* random plans that it weighs for each piece */
    int pace; /* the most ticks between two commands */
    Command plan[PLAYER_PLAN];
    int count, next, wait;
    int piece; /* that the plan is for, counted from 1 */
} Player;

static inline int player_cost(Game game, const Command *plan, int count)
{
    for (int i = 0; i < count; i++) game_apply(&game, plan[i], NULL);
    if (!game_has_piece(&game)) return INT_MAX - 1;
    Cells ghost = piece_ghost(&game_seat(&game)->piece, &game.grid);
    int cost = 0;
    for (const Cell *cell = ghost.at; cell < ghost.at + ghost.count; cell++) {
        Cell below = cell_add(*cell, CELL_DOWN);
        bool hole =
            below.y >= 0 && !grid_filled(&game.grid, below) && !cells_contain(&ghost, below);
        cost += cell->y + 8 * hole;
    }
    return cost;
}

static inline void player_plan(Player *player, const Game *game)
{
    Rng *rng = &player->rng;
    for (int tries = 0, best = INT_MAX; tries < player->care; tries++) {
        Command plan[PLAYER_PLAN];
        int count = 0;
        if (rng_below(rng, 4) == 0) plan[count++] = COMMAND_HOLD;
        for (int turns = rng_below(rng, 4); turns > 0; turns--)
            plan[count++] = (Command)(COMMAND_TURN_POS_X + rng_below(rng, 6));
        for (int axis = 0; axis < 2; axis++) {
            Command move = (Command)(2 * axis + rng_below(rng, 2));
            for (int steps = rng_below(rng, 3); steps > 0; steps--) plan[count++] = move;
        }
        int cost = player_cost(*game, plan, count);
        if (cost >= best) continue;
        best = cost;
        for (player->count = 0; player->count < count; player->count++)
            player->plan[player->count] = plan[player->count];
    }
    bool soft = rng_below(rng, 8) == 0;
    for (int i = 0; soft && i < game->rules.well.y; i++)
        player->plan[player->count++] = COMMAND_DOWN;
    if (!soft || game->scoring.level == 0) player->plan[player->count++] = COMMAND_DROP;
    player->next = 0;
    player->piece = game->scoring.pieces + 1;
}

/* The commands that come before one tick. */
static inline void player_steer(Player *player, RecordedGame *recorded)
{
    const Game *game = &recorded->game;
    if (game_has_piece(game) && player->piece != game->scoring.pieces + 1)
        player_plan(player, game);
    while (player->wait == 0 && player->next < player->count &&
           player->piece == game->scoring.pieces + 1) {
        recorded_apply(recorded, player->plan[player->next++]);
        player->wait = rng_below(&player->rng, player->pace + 1);
    }
    if (player->wait > 0) player->wait--;
}

/* One command of the plan every few ticks, for a game that the caller runs. */
static inline bool player_next(Player *player, const Game *game, Command *command)
{
    if (!game_has_piece(game) || player->wait-- > 0) return false;
    if (player->piece != game->scoring.pieces + 1) player_plan(player, game);
    player->wait = player->pace;
    *command = player->next < player->count ? player->plan[player->next++] : COMMAND_DROP;
    return true;
}

static inline void player_tick(Player *player, RecordedGame *recorded)
{
    player_steer(player, recorded);
    recorded_tick(recorded);
}

/* Starts a Marathon with those rules. */
static inline void recorded_init(RecordedGame *recorded, const Rules *rules, uint64_t seed)
{
    recorded_start(recorded, &(Setup){.mode = "marathon", .rules = *rules, .seed = seed});
}

static inline Player player_new(uint64_t seed)
{
    return (Player){.rng = {seed}, .care = 40, .pace = 12};
}

/* Plays until so many pieces have locked in all, or the game is over. */
static inline void player_play(Player *player, RecordedGame *recorded, int pieces)
{
    while (recorded->game.scoring.pieces < pieces && !game_is_over(&recorded->game))
        player_tick(player, recorded);
}

/* Rules that differ from seed to seed, in everything that a player can choose. */
static inline Rules player_rules(uint64_t seed)
{
    Rng rng = {~seed};
    Rules rules = rules_preset((Preset)rng_below(&rng, PRESET_COUNT));
    if (rng_below(&rng, 4) == 0) rules.well.x = MIN_SIDE + rng_below(&rng, 8);
    if (rng_below(&rng, 4) == 0) rules.well.y = MIN_HEIGHT + rng_below(&rng, 21);
    rules.randomizer = (Randomizer)rng_below(&rng, RANDOMIZER_COUNT);
    rules.preview = rng_below(&rng, MAX_PREVIEW + 1);
    rules.hold = rng_below(&rng, 4) > 0;
    rules.start_level = rng_below(&rng, rng_below(&rng, 3) ? 6 : MAX_LEVEL + 1);
    return rules;
}
