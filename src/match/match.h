/* One game in progress. Every change to the game goes through here, so that whoever listens sees
 * all of it, and real time is turned into ticks in one place. */
#ifndef WELLFALL_MATCH_MATCH_H
#define WELLFALL_MATCH_MATCH_H

#include "core/game.h"

/* Told after each command, set-up step and tick, with the game as that left it. */
typedef struct {
    void (*notify)(void *context, const Game *game, const Events *events);
    void *context;
} Listener;

/* A player that lives on the game's clock, such as the bot. It is asked before each tick, again
 * and again until it returns false. */
typedef struct {
    bool (*next)(void *context, const Game *game, Command *command);
    void *context;
} CommandSource;

typedef struct {
    Game game;
    uint64_t seed;
    bool assisted; /* a hint or a fit was used */
    Listener listener;
    CommandSource source;
    int64_t owed; /* real time not yet ticked, in millionths of a tick */
} Match;

/* The listener and the source start empty; set them afterwards. */
void match_init(Match *match, const Rules *rules, uint64_t seed);

bool match_apply(Match *match, Command command);
bool match_fill(Match *match, Cell cell);
bool match_replace_piece(Match *match, Shape shape);
void match_tick(Match *match);

/* Lets real time pass, as whole ticks. After a stall it passes a quarter of a second at most,
 * rather than race to catch up. */
void match_pass_time(Match *match, int64_t micros);

#endif
