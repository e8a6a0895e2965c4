#include "ai/pilot.h"

#include "ai/guide.h"

#include <stdlib.h>

/* Holding the soft drop is quicker than pressing a button each time. */
enum { SOFT_DROP_TICKS = 2 };

struct Pilot {
    Guide guide;
    const SkillTraits *traits;
    int64_t tick;
    Nodes nodes; /* left in this tick */
    int pieces;  /* locked before the present one */
    int waited;  /* ticks since its last command, or since the piece appeared */
    bool begun;  /* it has sent a command for this piece */
    Command last;
};

Pilot *pilot_new(Skill skill, uint64_t seed)
{
    Pilot *pilot = calloc(1, sizeof *pilot);
    if (pilot) pilot_reset(pilot, skill, seed);
    return pilot;
}

void pilot_free(Pilot *pilot)
{
    free(pilot);
}

void pilot_reset(Pilot *pilot, Skill skill, uint64_t seed)
{
    guide_reset(&pilot->guide, skill, seed);
    pilot->traits = &SKILL_TRAITS[skill];
    pilot->tick = pilot->pieces = -1;
}

static void keep_time(Pilot *pilot, const Game *game)
{
    if (pilot->tick != game->tick) {
        pilot->tick = game->tick;
        pilot->nodes = NODES_PER_SLICE;
        pilot->waited++;
    }
    if (pilot->pieces != game->tally.pieces) {
        pilot->pieces = game->tally.pieces;
        pilot->waited = 0;
        pilot->begun = false;
    }
}

static int pause_before(const Pilot *pilot, Command command)
{
    if (!pilot->begun) return pilot->traits->look_ticks;
    bool held_down = command == COMMAND_DOWN && pilot->last == COMMAND_DOWN;
    return held_down ? SOFT_DROP_TICKS : pilot->traits->command_ticks;
}

/* Whether the path might be longer, or gone, after one more tick. */
static bool pressed_for_time(Pilot *pilot, const Game *game, Sight sight, int path_length)
{
    if (sight.level == 0) return false;
    if (game->phase == PHASE_GROUNDED)
        return path_length > 1 && sight.lock.ticks + 1 >= sight.rules.lock_ticks;
    int cell_time = sight.rules.fall_micros[sight.level] * TICKS_PER_SECOND;
    int falls = (game->fall + 1000000) / cell_time;
    if (falls == 0) return false;
    for (; falls > 0; falls--) sight_step(&sight, &sight.piece, &sight.lock, COMMAND_DOWN);
    Path later;
    return guide_follow(&pilot->guide, &sight, &pilot->nodes, &later) != GUIDE_READY ||
           later.count > path_length;
}

bool pilot_next(void *context, const Game *game, Command *command)
{
    Pilot *pilot = context;
    if (!game_has_piece(game)) return false;
    keep_time(pilot, game);

    Sight sight = sight_of(game);
    Path path;
    if (guide_holds_blind(&pilot->guide, &sight)) {
        path.count = 1;
        path.at[0] = COMMAND_HOLD;
    } else if (!guide_pursue(&pilot->guide, &sight, &pilot->nodes, &path)) {
        return false;
    }
    *command = path.at[0];
    /* A hold brings a piece from the top, so only the lock timer could make it urgent. */
    bool due = pilot->waited >= pause_before(pilot, *command) ||
               (pilot->traits->hurries &&
                (*command == COMMAND_HOLD ? game->phase == PHASE_GROUNDED
                                          : pressed_for_time(pilot, game, sight, path.count)));
    if (!due) return false;
    pilot->waited = 0;
    pilot->begun = true;
    pilot->last = *command;
    return true;
}
