#include "match/match.h"

enum { MILLION = 1000000, LONGEST_CATCH_UP_MICROS = 250000 };

static void notify(const Match *match, const Events *events)
{
    if (match->listener.notify)
        match->listener.notify(match->listener.context, &match->game, events);
}

void match_init(Match *match, const Rules *rules, uint64_t seed)
{
    *match = (Match){.seed = seed};
    game_init(&match->game, rules, seed);
}

bool match_apply(Match *match, Command command)
{
    Events events;
    bool accepted = game_apply(&match->game, command, &events);
    notify(match, &events);
    return accepted;
}

bool match_fill(Match *match, Cell cell)
{
    Events events;
    bool accepted = game_fill(&match->game, cell, &events);
    notify(match, &events);
    return accepted;
}

bool match_replace_piece(Match *match, Shape shape)
{
    Events events;
    bool accepted = game_replace_piece(&match->game, shape, &events);
    notify(match, &events);
    return accepted;
}

void match_tick(Match *match)
{
    const CommandSource *source = &match->source;
    Command command;
    while (source->next && source->next(source->context, &match->game, &command))
        match_apply(match, command);

    Events events;
    game_tick(&match->game, &events);
    notify(match, &events);
}

void match_pass_time(Match *match, int64_t micros)
{
    if (micros > LONGEST_CATCH_UP_MICROS) micros = LONGEST_CATCH_UP_MICROS;
    if (micros > 0) match->owed += micros * TICKS_PER_SECOND;
    for (; match->owed >= MILLION; match->owed -= MILLION) match_tick(match);
}
