#include "match/together/partners.h"

#include "base/memory.h"
#include "match/together/together.h"

#include <limits.h>

/* So that a person has a chance to drop with it, and is not left behind. */
enum { PATIENCE_WITH_PEOPLE = 3 * TICKS_PER_SECOND / 2 };

/* Where team layers are the goal, a layer's last gaps are left to a person with no cube in it. */
static void leave_gaps(const Game *game, Columns *avoided)
{
    if (game->rules.goal.kind != GOAL_TEAM_LAYERS) return;
    int y = teamwork_wanting_layer(&game->paint, &game->grid, game->active);
    for (int z = 0; z < game->grid.size.z && y >= 0; z++)
        avoided->rows[z] |= (uint16_t)~game->grid.rows[y][z];
}

/* What every bot must leave to the people. */
static Manners manners_to_people(const Match *match)
{
    Manners manners = {0};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (match->plan.players[seat] != PERSON) continue;
        const Game *game = match->games[seat];
        const Cells places[] = {together_pointed(match, seat),
                                game_has_piece(game) ? game_ghost(game) : (Cells){0}};
        for (int i = 0; i < COUNT_OF(places); i++) {
            columns_add(&manners.avoided, &places[i]);
            columns_add(&manners.forbidden, &places[i]);
        }
        leave_gaps(game, &manners.avoided);
        manners.patience = PATIENCE_WITH_PEOPLE;
    }
    return manners;
}

/* Where drops made together are the goal, it waits for as long as gravity lets it. Among bots
 * alone, that is until all are ready. */
static Manners manners_for(const Match *match, int seat)
{
    const Game *game = match->games[seat];
    Manners manners = manners_to_people(match);
    SeatSet people = 0;
    bool all_poised = true;
    for (int other = 0; other < MAX_SEATS; other++) {
        const Bot *bot = match->players[other].bot;
        people |= (match->plan.players[other] == PERSON) << other;
        if (!bot || other == seat) continue;
        Cells target = bot_target(bot, match->games[other]);
        columns_add(&manners.avoided, &target);
        all_poised &= bot_is_poised(bot);
    }
    SeatSet dropped = teamwork_waiting(&game->teamwork, &game->rules, game->tick);
    bool keeps_step = game->rules.goal.kind == GOAL_TEAM_DROPS;
    manners.drops_now = (keeps_step ? dropped : dropped & people) && !seat_set_has(dropped, seat);
    if (keeps_step && (people || !all_poised) && game->scoring.level > 0)
        manners.patience = INT_MAX;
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
