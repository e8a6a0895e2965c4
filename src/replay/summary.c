#include "replay/summary.h"

#include "base/words.h"

#include <stdio.h>
#include <string.h>

const char *const RANKING_NAMES[RANKING_COUNT] = {"score", "time_ms", "none", "pieces"};
const char *const ENDING_NAMES[ENDING_COUNT] = {"unfinished", "over", "quit", "goal"};

/* Any value is read, because rules_problem checks the rules as a whole afterwards. */
#define RULE(member) FIELD(Setup, rules.member, int), INT32_MIN, INT32_MAX
#define NAME(index) FIELD(Setup, other_players[index], uint8_t), 0, UINT8_MAX
#define ROUND(member, highest) FIELD(Setup, round.member, int), 0, highest

static const Field SETUP_ROWS[] = {
    [0] = {FIELD(Setup, mode, char), 0, 'z'},
    [1] = {FIELD(Setup, ranking, int), 0, RANKING_COUNT - 1},
    [2] = {FIELD(Setup, seed, int64_t), INT64_MIN, INT64_MAX},
    [3] = {RULE(well)},
    [4] = {RULE(set)},
    [5] = {RULE(randomizer)},
    [6] = {RULE(preview)},
    [7] = {FIELD(Setup, rules.hold, bool), 0, 1},
    [8] = {RULE(start_level)},
    [9] = {RULE(cubes_per_level)},
    [10] = {RULE(fall_micros)},
    [11] = {RULE(lock_ticks)},
    [12] = {RULE(lock_restarts)},
    [13] = {RULE(clear_ticks)},
    [14] = {RULE(awards.layers)},
    [15] = {RULE(awards.combo)},
    [16] = {RULE(awards.emptied)},
    [17] = {RULE(awards.soft_drop)},
    [18] = {RULE(awards.hard_drop)},
    [19] = {RULE(awards.spin)},
    [20] = {RULE(awards.mini_spin)},
    [21] = {RULE(awards.back_to_back)},
    [22] = {RULE(goal.kind)},
    [23] = {RULE(goal.amount)},
    [24] = {RULE(rubble.start_layers)},
    [25] = {RULE(rubble.attack)},
    [26] = {RULE(rubble.combo_attack)},
    [27] = {RULE(rubble.growth_ticks)},
    [28] = {RULE(rubble.warning_ticks)},
    [29] = {RULE(rubble.most_at_once)},
    [30] = {FIELD(Setup, rules.colour_by_piece, bool), 0, 1},
    [31] = {FIELD(Setup, rules.undo, bool), 0, 1},
    [32] = {FIELD(Setup, day, int), 0, LAST_DATE_MS / DAY_MS},
    [33] = {RULE(rubble.start_gaps)},
    [34] = {FIELD(Setup, rules.keep_layers, bool), 0, 1},
    [35] = {RULE(walk_ticks)},
    [36] = {RULE(scenario.piece_count)},
    [37] = {RULE(scenario.pieces)},
    [38] = {FIELD(Setup, rules.scenario.cubes, uint8_t), 0, UINT8_MAX},
    [39] = {FIELD(Setup, rules.scenario.target, uint8_t), 0, UINT8_MAX},
    [40] = {FIELD(Setup, rules.scenario.climber, int), 0, MAX_HEIGHT},
    [41] = {FIELD(Setup, rules.scenario.flag, int), 0, MAX_HEIGHT},
    [42] = {FIELD(Setup, started_ms, int64_t), 0, LAST_DATE_MS},
    [43] = {FIELD(Setup, player, uint8_t), 0, UINT8_MAX},
    [44] = {RULE(rubble.spin_attack)},
    [45] = {RULE(rubble.back_to_back_attack)},
    [46] = {FIELD(Setup, rules.awards.wedge_spins, bool), 0, 1},
    [47] = {RULE(rubble.big_growth_ticks)},
    [48] = {RULE(rubble.dug_weakness)},
    [49] = {RULE(rubble.overtime_ticks)},
    [50] = {RULE(endgame)},
    [51] = {RULE(awards.speed)},
    [52] = {FIELD(Setup, duel_handicap, int), -MAX_HEIGHT, MAX_HEIGHT},
    [53] = {FIELD(Setup, rules.left_out, int64_t), 0, INT64_MAX},
    [54] = {RULE(rubble.tide_ticks)},
    [55] = {FIELD(Setup, stage.number, int), 0, LAST_STAGE},
    [56] = {FIELD(Setup, stage.silver, int), 0, INT32_MAX},
    [57] = {FIELD(Setup, stage.gold, int), 0, INT32_MAX},
    [58] = {FIELD(Setup, stage.rival, int), 0, UINT8_MAX},
    [59] = {NAME(0)},
    [60] = {FIELD(Setup, before_stage, int), 0, STAGE_COUNT},
    [61] = {NAME(1)},
    [62] = {NAME(2)},
    [63] = {NAME(3)},
    [64] = {NAME(4)},
    [65] = {NAME(5)},
    [66] = {NAME(6)},
    [67] = {ROUND(wells, MAX_WELLS)},
    [68] = {ROUND(number, MAX_ROUND)},
    [69] = {ROUND(wins_needed, MOST_WINS_NEEDED)},
    [70] = {ROUND(balances, 1)},
    [71] = {ROUND(lockstep, 1)},
    [72] = {ROUND(controllers, UINT8_MAX)},
    [73] = {ROUND(teams, MAX_WELLS)},
    [74] = {ROUND(handicaps, MAX_HEIGHT)},
    [75] = {ROUND(wins, MOST_WINS_NEEDED)},
    [76] = {ROUND(matches_won, MOST_MATCHES_WON)},
    [77] = {ROUND(colours, PLAYER_COLOUR_COUNT - 1)},
    [78] = {ROUND(mascots, MASCOT_COUNT - 1)},
    [79] = {ROUND(tides, FASTEST_TIDE)},
    [80] = {ROUND(race, 1)},
    [81] = {ROUND(online, 1)},
    [82] = {FIELD(Setup, dealt, bool), 0, 1},
    [83] = {RULE(team)},
};

static const Field RESULT_ROWS[] = {
    [0] = {FIELD(Result, ending, int), 0, ENDING_COUNT - 1},
    [1] = {FIELD(Result, flags, int), 0, ALL_FLAGS},
    [2] = {FIELD(Result, length, int64_t), 0, INT64_MAX},
    [3] = {FIELD(Result, time_ms, int64_t), 0, INT32_MAX},
    [4] = {FIELD(Result, score, int64_t), 0, INT64_MAX},
    [5] = {FIELD(Result, level, int), 0, MAX_LEVEL},
    [6] = {FIELD(Result, layers, int), 0, INT32_MAX},
    [7] = {FIELD(Result, pieces, int), 0, INT32_MAX},
    [8] = {FIELD(Result, hash, int64_t), 0, UINT32_MAX},
    [9] = {FIELD(Result, date_ms, int64_t), 0, LAST_DATE_MS},
    [10] = {FIELD(Result, winners, int), 0, (1 << MAX_WELLS) - 1},
};

const Fields SETUP_FIELDS = {SETUP_ROWS, sizeof SETUP_ROWS / sizeof *SETUP_ROWS};
const Fields RESULT_FIELDS = {RESULT_ROWS, sizeof RESULT_ROWS / sizeof *RESULT_ROWS};

static bool is_label(const char mode[MODE_SIZE])
{
    if (mode[MODE_SIZE - 1]) return false;
    size_t length = strspn(mode, "abcdefghijklmnopqrstuvwxyz0123456789-");
    for (size_t i = length; i < MODE_SIZE; i++)
        if (mode[i]) return false;
    return length > 0;
}

static bool is_name(const char name[PLAYER_NAME_SIZE])
{
    return !name[PLAYER_NAME_SIZE - 1] && player_name_length(name) >= 0;
}

const char *summary_name(const Setup *setup, int well)
{
    return well ? setup->other_players[well - 1] : setup->player;
}

bool summary_is_owner(const Setup *setup, int seat)
{
    if (!rules_share_well(&setup->rules)) return seat == 0;
    return seat < setup->rules.team.players && !setup->round.controllers[seat];
}

bool summary_is_owned_by(const Setup *setup, const char *name)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (summary_is_owner(setup, seat) && words_equal(summary_name(setup, seat), name))
            return true;
    return false;
}

const char *summary_owners(const Setup *setup, char text[OWNERS_TEXT_SIZE])
{
    *text = '\0';
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const char *name = summary_name(setup, seat);
        bool fits = strlen(text) + strlen(", ") + strlen(name) < OWNERS_TEXT_SIZE;
        if (summary_is_owner(setup, seat) && *name && fits)
            words_append(text, OWNERS_TEXT_SIZE, *text ? ", %s" : "%s", name);
    }
    return text;
}

void summary_set_name(Setup *setup, int well, const char *name)
{
    char padded[PLAYER_NAME_SIZE] = {0};
    snprintf(padded, sizeof padded, "%s", name);
    memcpy(well ? setup->other_players[well - 1] : setup->player, padded, sizeof padded);
}

Setup summary_unsigned(const Setup *setup)
{
    Setup plain = *setup;
    plain.started_ms = 0;
    memset(plain.player, 0, sizeof plain.player);
    memset(plain.other_players, 0, sizeof plain.other_players);
    plain.round = (RoundTerms){0};
    return plain;
}

int64_t summary_started_ms(const Setup *setup, const Result *result)
{
    if (setup->started_ms) return setup->started_ms;
    return result->date_ms - (result->date_ms / DAY_MS > setup->day ? result->time_ms : 0);
}

Rules summary_rules(const Setup *setup, int well)
{
    static const int TIDE_SECONDS[FASTEST_TIDE + 1] = {0, 16, 8, 4,
                                                       2}; /* stored rounds depend on these */
    Rules rules = setup->rules;
    if (!setup->round.wells) return rules;
    rules.well.y -= setup->round.handicaps[well];
    int tide = setup->round.tides[well];
    if (tide) rules.rubble.tide_ticks = TIDE_SECONDS[tide] * TICKS_PER_SECOND;
    return rules;
}

/* For rules that are valid in themselves. */
static const char *round_problem(const Setup *setup)
{
    const Rules *rules = &setup->rules;
    const RoundTerms *terms = &setup->round;
    if (rules->undo || rules_have_rival(rules) == terms->race ||
        rules->goal.kind != (terms->race ? GOAL_LAYERS : GOAL_NONE))
        return "a round has no undo, and either attacks or a number of layers to race to";
    if (rules_share_well(rules)) return "a round has no shared well";
    if (terms->race && terms->lockstep) return "a race is never in lockstep";
    if (terms->lockstep && terms->wells != 2) return "a round in lockstep has two wells";
    for (int well = 0; well < terms->wells; well++) {
        if (!round_rivals_of(terms, well)) return "a round has at least two sides";
        if (terms->race && terms->teams[well]) return "a race has no teams";
        if (terms->wins[well] >= terms->wins_needed) return "its match is already won";
        Rules lowered = summary_rules(setup, well);
        if (rules_problem(&lowered)) return rules_problem(&lowered);
    }
    return NULL;
}

static const char *team_problem(const Setup *setup)
{
    bool shared = rules_share_well(&setup->rules);
    if (setup->stage.number && shared != (setup->stage.number > STAGE_COUNT))
        return "its stage is for another number of players";
    if (shared && (setup->day || setup->dealt || setup->stage.rival))
        return "a shared well has no day, no server and no rival";
    return NULL;
}

Error summary_check_setup(const Setup *setup)
{
    if (!is_label(setup->mode)) return error_new(ERROR_DAMAGED, "its mode has no proper name");
    for (int well = 0; well < MAX_WELLS; well++)
        if (!is_name(summary_name(setup, well)))
            return error_new(ERROR_DAMAGED, "its player has no proper name");
    const char *problem = rules_problem(&setup->rules);
    if (!problem && setup->round.wells) problem = round_problem(setup);
    if (!problem) problem = team_problem(setup);
    if (problem) return error_new(ERROR_NEWER, "this version cannot play its rules: %s", problem);
    return SUCCESS;
}

/* An overflow that can be undone ends nothing. */
Ending summary_ending(const Game *game)
{
    if (game->won) return ENDING_GOAL;
    return game_is_over(game) && !game->rules.undo ? ENDING_OVER : ENDING_NONE;
}

Result summary_result(const Game *game, Ending ending, int flags, int64_t length)
{
    return (Result){
        .ending = ending ? ending : summary_ending(game),
        .flags = flags,
        .length = length,
        .time_ms = game_time_ms(game),
        .score = game->scoring.score,
        .level = game->scoring.level,
        .layers = game->scoring.layers,
        .pieces = game->scoring.pieces,
        .hash = summary_hash(game),
    };
}

static void mix(uint32_t *hash, int64_t value)
{
    uint8_t bytes[8];
    for (int i = 0; i < 8; i++) bytes[i] = (uint8_t)((uint64_t)value >> 8 * i);
    *hash = bytes_checksum(*hash, bytes, sizeof bytes);
}

static void mix_cells(uint32_t *hash, Cells cells)
{
    for (const Cell *cell = cells.at; cell < cells.at + cells.count; cell++) {
        mix(hash, cell->x);
        mix(hash, cell->y);
        mix(hash, cell->z);
    }
}

static void mix_all(uint32_t *hash, const int64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) mix(hash, values[i]);
}

static void mix_team(uint32_t *hash, const Game *game)
{
    const Teamwork *team = &game->teamwork;
    const int64_t counts[] = {game_taken_seats(game), team->layers, team->drops, team->relays};
    mix_all(hash, counts, sizeof counts / sizeof *counts);
    for (const Seat *seat = game->seats + 1; seat < game->seats + MAX_SEATS; seat++) {
        const int64_t own[] = {seat->phase, seat->hold.shape, seat->dealer.next[0]};
        mix_all(hash, own, sizeof own / sizeof *own);
        if (seat_has_piece(seat)) mix_cells(hash, piece_cells(&seat->piece));
    }
}

/* Every stored replay depends on this. Mix in a new part of the state only where it is in use. */
uint32_t summary_hash(const Game *game)
{
    uint32_t hash = CHECKSUM_START;
    const ScoreState *scoring = &game->scoring;
    const Seat *first = game->seats;
    const int64_t counts[] = {first->phase,   game->tick,        scoring->score,
                              scoring->level, scoring->layers,   scoring->pieces,
                              scoring->combo, first->hold.shape, first->hold.used};
    mix_all(&hash, counts, sizeof counts / sizeof *counts);
    for (int i = 0; i < game->rules.preview; i++) mix(&hash, first->dealer.next[i]);
    if (game->rubble.received) mix(&hash, rubble_pending(&game->rubble));
    if (game->rubble.sent) mix(&hash, game->rubble.sent);

    int height = grid_stack_height(&game->grid);
    for (int y = 0; y < height; y++)
        for (int z = 0; z < game->grid.size.z; z++) mix(&hash, game->grid.rows[y][z]);

    mix_cells(&hash, game_actors(game));
    if (seat_has_piece(first)) mix_cells(&hash, piece_cells(&first->piece));
    if (game_is_shared(game)) mix_team(&hash, game);
    return hash;
}
