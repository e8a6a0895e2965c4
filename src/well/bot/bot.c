#include "well/bot/bot.h"

#include "base/memory.h"
#include "well/bot/navigator.h"

/* Holding the soft drop is quicker than pressing a button each time. */
enum { SOFT_DROP_TICKS = 2 };

/* The first pieces are always played in top form, because the opening is how an old duel's replay
 * reveals its rival's skill. */
enum { OPENING_PIECES = 6 };

/* A paced bot earns `pace` credit each tick, and spends PIECE_COST on each piece. So time lost on
 * long paths is made up on short ones, but only over a few pieces. */
enum { PIECE_COST = PACE_UNIT * TICKS_PER_SECOND, MOST_CREDIT = 4 * PIECE_COST };

struct Bot {
    Navigator navigator;
    const SkillTraits *traits; /* its skill's during the opening, and then `form` */
    SkillTraits form;
    int pace; /* 0 for no limit */
    int credit;
    int64_t tick;
    NodeCount budget; /* left in this tick */
    int pieces;       /* pieces locked before the current one */
    int waited;       /* ticks since its last command, or since the piece appeared */
    bool begun;       /* it has sent a command for this piece */
    Command last;
    Manners manners;
    bool poised;
};

Bot *bot_new(Skill skill, uint64_t seed)
{
    Bot *bot = NEW(Bot);
    bot_reset(bot, skill, seed);
    return bot;
}

void bot_reset(Bot *bot, Skill skill, uint64_t seed)
{
    navigator_reset(&bot->navigator, skill, seed);
    bot->traits = &SKILL_TRAITS[skill];
    bot->form = skill_form(skill, seed);
    bot->credit = 0;
    bot->tick = bot->pieces = -1;
}

void bot_set_aim(Bot *bot, BotAim aim)
{
    bot->navigator.aim = aim;
}

void bot_set_pace(Bot *bot, int pace)
{
    bot->pace = pace;
    bot->credit = 0;
}

void bot_set_manners(Bot *bot, const Manners *manners)
{
    bot->manners = *manners;
}

Cells bot_target(const Bot *bot, const Game *game)
{
    const Navigator *navigator = &bot->navigator;
    bool current = navigator->chosen && navigator->planned.pieces == game_seat(game)->pieces;
    return current && game_has_piece(game) ? navigator->target : (Cells){0};
}

bool bot_is_poised(const Bot *bot)
{
    return bot->poised;
}

static void keep_time(Bot *bot, const Game *game)
{
    if (bot->tick != game->tick) {
        int ticks = bot->tick >= 0 ? (int)(game->tick - bot->tick) : 0;
        bot->credit = int_min(bot->credit + ticks * bot->pace, MOST_CREDIT);
        bot->tick = game->tick;
        bot->budget = NODES_PER_SLICE;
        bot->waited++;
    }
    if (bot->pieces != game_seat(game)->pieces) {
        /* A piece may lock before it is paid for. */
        bot->credit = int_max(bot->credit - PIECE_COST, 0);
        bot->pieces = game_seat(game)->pieces;
        bot->waited = 0;
        bot->begun = false;
        if (bot->pieces >= OPENING_PIECES) bot->traits = bot->navigator.planner.traits = &bot->form;
    }
}

static int pause_before(const Bot *bot, Command command)
{
    if (bot->begun && command == COMMAND_DOWN && bot->last == COMMAND_DOWN) return SOFT_DROP_TICKS;
    /* These shares of a piece's time leave room for the usual five commands, and for clears. */
    if (bot->pace) return PIECE_COST / bot->pace / (bot->begun ? 8 : 3);
    return bot->begun ? bot->traits->command_ticks : bot->traits->reaction_ticks;
}

/* Whether waiting one more tick might make the path longer or impossible. */
static bool pressed_for_time(Bot *bot, const Game *game, VisibleState visible, int path_length)
{
    if (visible.level == 0) return false;
    if (game_seat(game)->phase == PHASE_GROUNDED)
        return path_length > 1 && visible.lock.ticks + 1 >= game_lock_delay(game);
    int cell_time = game_cell_time(game);
    int falls = (game_seat(game)->fall + FALL_PER_TICK) / cell_time;
    if (falls == 0) return false;
    for (; falls > 0; falls--)
        visible_state_step(&visible, &visible.piece, &visible.lock, COMMAND_DOWN);
    Path later;
    return navigator_follow(&bot->navigator, &visible, &bot->budget, &later) != NAVIGATOR_READY ||
           later.count > path_length;
}

static bool is_due(Bot *bot, const Game *game, const VisibleState *visible, const Path *path)
{
    Command command = path->at[0];
    if (command == COMMAND_DROP && bot->pace && bot->credit < PIECE_COST) return false;
    /* A hold spawns a piece at the top, so gravity cannot spoil it; only the lock timer can. */
    return bot->waited >= pause_before(bot, command) ||
           (bot->traits->hurries && !bot->pace &&
            (command == COMMAND_HOLD ? game_seat(game)->phase == PHASE_GROUNDED
                                     : pressed_for_time(bot, game, *visible, path->count)));
}

/* It gets out from under a person at once, before its piece can lock there. */
static bool is_due_among_others(Bot *bot, const Game *game, Command command)
{
    const Manners *manners = &bot->manners;
    Cells cells = piece_cells(&game_seat(game)->piece);
    bool intrudes = columns_touch(&manners->forbidden, &cells);
    bool paused = bot->waited >= pause_before(bot, command);
    if (command != COMMAND_DROP)
        return paused || (intrudes && game_seat(game)->phase == PHASE_GROUNDED);
    if (intrudes || (bot->pace && bot->credit < PIECE_COST)) return false;
    bot->poised = paused;
    return manners->drops_now || (paused && bot->waited >= manners->patience);
}

bool bot_next(Bot *bot, const Game *game, Command *command)
{
    bot->poised = false;
    if (!game_has_piece(game)) return false;
    keep_time(bot, game);

    VisibleState visible = visible_state_of(game);
    visible.avoided = bot->manners.avoided;
    Path path;
    if (navigator_holds_blind(&bot->navigator, &visible)) {
        path.count = 1;
        path.at[0] = COMMAND_HOLD;
    } else if (!navigator_follow_or_replan(&bot->navigator, &visible, &bot->budget, &path)) {
        return false;
    }
    *command = path.at[0];
    bool due = game_is_shared(game) ? is_due_among_others(bot, game, *command)
                                    : is_due(bot, game, &visible, &path);
    if (!due) return false;
    bot->waited = 0;
    bot->poised = false;
    bot->begun = true;
    bot->last = *command;
    return true;
}
