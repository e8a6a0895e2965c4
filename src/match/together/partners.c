#include "match/together/partners.h"

#include "match/together/together.h"

#include <limits.h>

/* So that a person has a chance to drop with it, and is not left behind. */
enum { PATIENCE_WITH_PEOPLE = 3 * TICKS_PER_SECOND / 2 };

static void note_person(const Match *match, int seat, Manners *manners)
{
    Cells pointed = together_pointed(match, seat);
    Cells ghost = game_has_piece(match->games[seat]) ? game_ghost(match->games[seat]) : (Cells){0};
    for (int i = 0; i < 2; i++) {
        columns_add(&manners->avoided, i ? &ghost : &pointed);
        columns_add(&manners->forbidden, i ? &ghost : &pointed);
    }
}

/* Where drops made together are the goal, it waits for as long as gravity lets it. Among bots
 * alone, that is until all are ready. */
static Manners manners_for(const Match *match, int seat)
{
    const Game *game = match->games[seat];
    bool has_people = match_count_people(match) > 0;
    bool all_poised = !has_people;
    Manners manners = {.patience = has_people ? PATIENCE_WITH_PEOPLE : 0};
    for (int other = 0; other < MAX_SEATS; other++) {
        const Bot *bot = match->players[other].bot;
        if (match->plan.players[other] == PERSON) note_person(match, other, &manners);
        if (!bot || other == seat) continue;
        Cells target = bot_target(bot, match->games[other]);
        columns_add(&manners.avoided, &target);
        all_poised &= bot_is_poised(bot);
    }
    SeatSet dropped = teamwork_waiting(&game->teamwork, &game->rules, game->tick);
    bool keeps_step = game->rules.goal.kind == GOAL_TEAM_DROPS;
    manners.drops_now = dropped && !seat_set_has(dropped, seat) && (has_people || keeps_step);
    if (keeps_step && !all_poised && game->scoring.level > 0) manners.patience = INT_MAX;
    return manners;
}

/* They take turns to go first. */
void partners_play(Match *match)
{
    int first = rng_below(&(Rng){(uint64_t)match->tick}, MAX_SEATS);
    for (int i = 0; i < MAX_SEATS; i++) {
        int seat = (first + i) % MAX_SEATS;
        Bot *bot = match->players[seat].bot;
        if (!bot) continue;
        Manners manners = manners_for(match, seat);
        bot_set_manners(bot, &manners);
        Command command;
        if (bot_next(bot, match->games[seat], &command))
            match_send(match, seat, well_command(command));
    }
}
